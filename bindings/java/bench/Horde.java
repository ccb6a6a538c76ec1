import hitmask.*;
import java.util.List;

/**
 * The tick of examples/games/horde.cpp, on one frame that bindings/native_horde.cpp has printed.
 */
final class Horde {
    private static final Index INDEX = new Index();
    private static final PairList PAIRS = new PairList();
    private static final ImpactLists IMPACTS = new ImpactLists();
    private static final HitLists HITS = new HitLists();
    private static final Filter CENTERS = Filter.ALL.centersOnly();

    private final float[] x, y, radius, push;
    private final float[] bulletX, bulletY, travelX, travelY;
    private final float[] missileX, missileY, blastX, blastY, blastRadius;
    private final int[] health, pierce, lastHit, target;
    private final Entities enemies;
    private final Shots shots;
    private final Casts seekers, blasts;

    Horde(int[][] frame) {
        int count = frame[1].length, bullets = frame[2].length / 6;
        int missiles = frame[3].length / 3, explosions = frame[4].length / 3;
        x = new float[count];
        y = new float[count];
        radius = new float[count];
        push = new float[2 * count];
        health = new int[count];
        bulletX = new float[bullets];
        bulletY = new float[bullets];
        travelX = new float[bullets];
        travelY = new float[bullets];
        pierce = new int[bullets];
        lastHit = new int[bullets];
        missileX = new float[missiles];
        missileY = new float[missiles];
        target = new int[missiles];
        blastX = new float[explosions];
        blastY = new float[explosions];
        blastRadius = new float[explosions];
        enemies = Entities.of(x, y).withRadius(radius);
        shots = Shots.of(bulletX, bulletY, travelX, travelY)
                .withRadius(0.25f).withMost(pierce).withSkipRow(lastHit);
        seekers = Casts.of(List.of(Shape.circle(Vec2.ZERO, 60)), missileX, missileY).withMost(1);
        blasts = Casts.of(List.of(Shape.circle(Vec2.ZERO, 1)), blastX, blastY)
                .withScale(blastRadius);
    }

    void load(int[][] frame) {
        unpack(frame[0], x.length, 1, x, y, radius);
        System.arraycopy(frame[1], 0, health, 0, health.length);
        unpack(frame[2], 1, 6, bulletX, bulletY, travelX, travelY);
        unpack(frame[3], 1, 3, missileX, missileY);
        unpack(frame[4], 1, 3, blastX, blastY, blastRadius);
        for (int i = 0; i < pierce.length; i++) {
            pierce[i] = frame[2][6 * i + 4];
            lastHit[i] = frame[2][6 * i + 5];
        }
    }

    void play() {
        INDEX.rebuild(enemies);
        INDEX.collectPairs(PAIRS);
        enemies.pushApart(PAIRS, push);

        INDEX.sweepAll(shots, IMPACTS);
        for (int shot = 0; shot < pierce.length; shot++) {
            for (int i = 0, count = IMPACTS.count(shot); i < count; i++) {
                int row = lastHit[shot] = IMPACTS.row(shot, i);
                health[row] -= pierce[shot]--;
                push[2 * row] -= IMPACTS.normalX(shot, i) / 8;
                push[2 * row + 1] -= IMPACTS.normalY(shot, i) / 8;
            }
        }
        INDEX.collectAll(seekers, HITS, CENTERS);
        for (int i = 0; i < target.length; i++) {
            target[i] = HITS.count(i) == 0 ? -1 : HITS.row(i, 0);
        }
        INDEX.collectAll(blasts, HITS);
        for (int blast = 0; blast < blastX.length; blast++) {
            for (int i = 0, count = HITS.count(blast); i < count; i++) {
                health[HITS.row(blast, i)] -= 5;
            }
        }
    }

    int checksum() {
        int sum = 0;
        for (int each : health) sum = 31 * sum + each;
        for (float each : push) sum = 31 * sum + Float.floatToRawIntBits(each);
        for (int i = 0; i < pierce.length; i++) sum = 31 * sum + pierce[i] + lastHit[i];
        for (int each : target) sum = 31 * sum + each;
        return sum;
    }

    private static void unpack(int[] words, int columnStep, int rowStep, float[]... columns) {
        for (int i = 0; i < columns.length; i++) {
            for (int row = 0; row < columns[i].length; row++) {
                columns[i][row] = Float.intBitsToFloat(words[i * columnStep + row * rowStep]);
            }
        }
    }
}
