using System;
using System.Runtime.InteropServices;

namespace Hitmask.Bench
{
    // The tick of examples/games/horde.cpp, on a frame that bindings/native_horde.cpp has printed.
    internal sealed class Horde
    {
        private static readonly Shape[] Range = { Shape.Circle(Vec2.Zero, 60) };
        private static readonly Shape[] Blast = { Shape.Circle(Vec2.Zero, 1) };

        private readonly SpatialIndex _index = new();
        private readonly PairList _pairs = new();
        private readonly ImpactLists _impacts = new();
        private readonly HitLists _hits = new();

        private float[] _discs = { };
        private int[] _health = { };
        private Vec2[] _push = { };
        private Bullet[] _bullets = { };
        private Missile[] _missiles = { };
        private Explosion[] _explosions = { };

        internal void Load(int[][] frame)
        {
            static void Copy<T>(int[] words, ref T[] to) where T : struct
            {
                Span<T> values = MemoryMarshal.Cast<int, T>(words);
                Array.Resize(ref to, values.Length);
                values.CopyTo(to);
            }
            Copy(frame[0], ref _discs);
            Copy(frame[1], ref _health);
            Copy(frame[2], ref _bullets);
            Copy(frame[3], ref _missiles);
            Copy(frame[4], ref _explosions);
            Array.Resize(ref _push, _health.Length);
        }

        internal void Play()
        {
            int count = _health.Length;
            var enemies = new Entities(
                _discs.AsSpan(0, count), _discs.AsSpan(count, count), _discs.AsSpan(2 * count));
            _index.Rebuild(enemies);
            _index.CollectPairs(_pairs);
            enemies.PushApart(_pairs, _push);
            Shoot();

            var seekers = new Casts(Range, Column.Of(_missiles, (in Missile at) => ref at.X),
                Column.Of(_missiles, (in Missile at) => ref at.Y), most: 1);
            _index.CollectAll(seekers, _hits, new Filter { CentersOnly = true });
            for (int i = 0; i < _missiles.Length; i++)
            {
                _missiles[i].Target = _hits[i].IsEmpty ? -1 : _hits[i][0];
            }

            var blasts = new Casts(Blast, Column.Of(_explosions, (in Explosion at) => ref at.X),
                Column.Of(_explosions, (in Explosion at) => ref at.Y),
                scale: Column.Of(_explosions, (in Explosion at) => ref at.Radius));
            _index.CollectAll(blasts, _hits);
            int[] health = _health;
            for (int i = 0; i < _explosions.Length; i++)
            {
                foreach (int row in _hits[i]) health[row] -= 5;
            }
        }

        internal int Checksum()
        {
            int sum = 0;
            foreach (int each in _health) sum = 31 * sum + each;
            foreach (int each in MemoryMarshal.Cast<Vec2, int>(_push)) sum = 31 * sum + each;
            foreach (Bullet each in _bullets) sum = 31 * sum + each.Pierce + each.LastHit;
            foreach (Missile each in _missiles) sum = 31 * sum + each.Target;
            return sum;
        }

        private void Shoot()
        {
            var shots = new Shots(Column.Of(_bullets, (in Bullet shot) => ref shot.X),
                Column.Of(_bullets, (in Bullet shot) => ref shot.Y),
                Column.Of(_bullets, (in Bullet shot) => ref shot.TravelX),
                Column.Of(_bullets, (in Bullet shot) => ref shot.TravelY), radius: 0.25f,
                most: Column.Of(_bullets, (in Bullet shot) => ref shot.Pierce),
                skipRow: Column.Of(_bullets, (in Bullet shot) => ref shot.LastHit));
            _index.SweepAll(shots, _impacts);
            for (int shot = 0; shot < _bullets.Length; shot++)
            {
                ref Bullet bullet = ref _bullets[shot];
                foreach (ref readonly Impact hit in _impacts[shot])
                {
                    _health[bullet.LastHit = hit.Row] -= bullet.Pierce--;
                    ref Vec2 push = ref _push[hit.Row];
                    push = new Vec2(push.X - hit.Normal.X / 8, push.Y - hit.Normal.Y / 8);
                }
            }
        }

#pragma warning disable CS0649 // Load fills them as bytes.
        private struct Bullet { public float X, Y, TravelX, TravelY; public int Pierce, LastHit; }

        private struct Missile { public float X, Y; public int Target; }

        private struct Explosion { public float X, Y, Radius; }
    }
}
