using System;
using System.Collections.Generic;
using System.Linq;
using static Hitmask.Tests.Check;
using static Hitmask.Tests.Recipe;

namespace Hitmask.Tests
{
    // The hashes of tests/golden/combat.hpp.
    internal static class GoldenCombatTests
    {
        public static void EveryBackendGivesTheCombatHashes() => OnEveryBackend(() =>
        {
            string[][] lines = Lines("combat_hashes.txt");
            Dictionary<string, Hash> hashes = lines.ToDictionary(line => line[0], _ => new Hash());
            var dice = new Dice();
            for (int number = 0; number < 24; number++) new Fight(dice, number).AddTo(hashes);
            Same(lines.Select(line => line[1]), lines.Select(line => hashes[line[0]].ToString()));
        });

        private sealed class Fight
        {
            private readonly Vec2 _from, _to;
            private readonly float _pathRadius;
            private readonly float[] _x = new float[Rows], _y = new float[Rows];
            private readonly float[] _travelX = new float[Rows], _travelY = new float[Rows];
            private readonly float[] _radius = new float[Rows];
            private readonly Segment[] _walls = new Segment[40];
            private readonly Vec2[] _zone = new Vec2[40];
            private readonly Shape[] _shapes = new Shape[FirstFactories];

            internal Fight(Dice dice, int number)
            {
                int step = number % 2 == 0 ? 1 << 18 : 1;
                int Size(int most) => dice.Below(most / step + 1) * step;
                (int, int) Near(int spread, (int X, int Y) center = default) =>
                    (center.X - spread + Size(2 * spread), center.Y - spread + Size(2 * spread));

                (_from, _to) = (Real(Near(1 << 21)), Real(Near(1 << 22)));
                _pathRadius = number % 3 == 0 ? 0 : Real(Size(1 << 19));
                for (int row = 0; row < Rows; row++)
                {
                    Vec2 center = Real(Near(1 << 22)), travel = Real(Near(1 << 21));
                    (_x[row], _y[row], _radius[row]) = (center.X, center.Y, Real(Size(1 << 19)));
                    (_travelX[row], _travelY[row]) = (travel.X, travel.Y);
                }
                for (int wall = 0; wall < _walls.Length; wall++)
                {
                    (int, int) from = Near(1 << 22);
                    _walls[wall] = new Segment(Real(from), Real(Near(1 << 20, from)));
                }
                for (int i = 0; i < _zone.Length; i++)
                {
                    int height = step + Size(1 << 21);
                    _zone[i] = Real(i < 20 ? ((i - 10) << 18, -height) : ((29 - i) << 18, height));
                }
                for (int i = 0; i < _shapes.Length; i++)
                {
                    _shapes[i] = DrawShape(dice, i, false, Near(1 << 22));
                }
            }

            internal void AddTo(Dictionary<string, Hash> hashes)
            {
                var crowd = new Entities(_x, _y, _radius);
                using var walls = new Walls(_walls);
                using var zone = new LargePolygon(_zone);
                var impacts = new Impact[Rows];
                void AddSweep(string name, Result found)
                {
                    hashes[name].Add(found.Count);
                    foreach (Impact impact in impacts.Take(found.Count))
                    {
                        hashes[name].Add(impact.Row);
                        AddFloats(hashes[name], impact.Time, impact.Normal);
                    }
                }
                hashes["sweep_walls"].Add((int)Status.Ok);
                AddSweep("sweep_walls", walls.Sweep(_from, _to, _pathRadius, impacts));
                AddSweep("sweep_standing", crowd.Sweep(_from, _to, _pathRadius, impacts));
                AddSweep("sweep_moving",
                    crowd.WithTravel(_travelX, _travelY).Sweep(_from, _to, _pathRadius, impacts));
                foreach (bool sides in new[] { false, true })
                {
                    var filter = new Filter { Sight = new(walls, _from, sides) };
                    hashes["sight"].AddOverlap(Shape.Circle(_from, 20), crowd, filter);
                }
                foreach (Shape shape in new[] { zone.Shape, zone.Shape.Placed(_from, new(3, 4)) })
                {
                    hashes["polygon_view"].AddOverlap(shape, crowd, default);
                }
                for (int row = 0; row < Rows; row++)
                {
                    var center = new Vec2(_x[row], _y[row]);
                    Contact contact = Geometry.Contact(_from, center, _radius[row]);
                    AddFloats(hashes["contact"], contact.Distance, contact.Direction);
                    hashes["blocked"].Add(walls.Blocked(_from, center) ? 1 : 0);
                }
                foreach (Shape one in _shapes)
                {
                    foreach (Shape other in _shapes)
                    {
                        hashes["intersects"].Add(one.Intersects(other) ? 1 : 0);
                    }
                }
            }

            private static void AddFloats(Hash hash, float value, Vec2 direction)
            {
                foreach (float part in new[] { value, direction.X, direction.Y })
                {
                    hash.Add(BitConverter.SingleToUInt32Bits(part));
                }
            }
        }
    }
}
