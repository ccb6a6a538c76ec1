using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;
using static Hitmask.Tests.Check;

namespace Hitmask.Tests
{
    // Plays tests/conformance/cases.txt, which explains its own format.
    internal sealed class ConformanceTests
    {
        private readonly Dictionary<string, float[]> _settings = new();
        private readonly List<float> _results = new();
        private readonly List<Shape> _skills = new();
        private readonly Walls _walls = new();
        private readonly SpatialIndex _index = new();
        private readonly HitLists _hits = new();
        private readonly ImpactLists _impacts = new();
        private readonly PairList _pairs = new();
        private readonly ZoneSet _zones = new();
        private readonly ZoneTracker _tracker = new();
        private Queue<float> _numbers = new();
        private Shape _shape;

        // The next argument.
        private float F => _numbers.Dequeue();
        private int I => (int)F;
        private Vec2 P => new(F, F);
        private Vec3 P3 => new(F, F, F);
        private Angle A => new(F, (AngleUnit)I);
        private Vec2[] Points => UpTo(_numbers.Count / 2, _ => P);

        private Entities Entities => new(Floats("entities.x"), Floats("entities.y"),
            Floats("entities.radius"), Floats("entities.z"), Floats("entities.height"),
            Ints("entities.layers"), Floats("entities.travel_x"), Floats("entities.travel_y"),
            Floats("entities.travel_z"));

        private Casts Casts => new(_skills.ToArray(), Floats("casts.x"), Floats("casts.y"),
            Ints("casts.skill"), Floats("casts.facing_x"), Floats("casts.facing_y"),
            Ints("casts.any_of"), Ints("casts.none_of"), Ints("casts.skip_row"),
            Floats("casts.scale"), Ints("casts.most"), Floats("casts.z"), Floats("casts.facing_z"));

        private Shots Shots => new(Floats("shots.x"), Floats("shots.y"), Floats("shots.travel_x"),
            Floats("shots.travel_y"), Floats("shots.radius"), Ints("shots.most"),
            Ints("shots.any_of"), Ints("shots.none_of"), Ints("shots.skip_row"),
            Has("shots.walls") ? _walls : null, Floats("shots.z"), Floats("shots.travel_z"));

        private Filter Filter => new()
        {
            AnyOf = (uint?)Condition("any_of"),
            NoneOf = (uint)(Condition("none_of") ?? 0),
            AllOf = (uint)(Condition("all_of") ?? 0),
            ZMin = Condition("z_min"),
            ZMax = Condition("z_max"),
            SkipRow = (int?)Condition("skip_row"),
            CentersOnly = Has("filter.centers_only"),
            Exclude = UpTo(4, word => (Has("filter.exclude") ? Whole("filter.exclude") : new int[0])
                .Aggregate(0UL, (bits, row) => row / 64 == word ? bits | 1UL << row : bits)),
            Sight = !_settings.TryGetValue("filter.sight", out float[]? at) ? default
                : at.Length == 0 ? new(_walls, Has("filter.sides"), Condition("sight_z"))
                : new(_walls,
                    Condition("sight_z") is float z ? new(at[0], at[1], z) : new(at[0], at[1]),
                    Has("filter.sides")),
        };

        public static void EveryBackendGivesEveryResult() => OnEveryBackend(() =>
        {
            var game = new ConformanceTests();
            string[] lines = Source("tests/conformance/cases.txt").Split('\n');
            True(lines.Length > 1000);
            foreach (string line in lines.Where(line => Regex.IsMatch(line, @"^\w")))
            {
                game.Play(line);
            }
        });

        private static T[] UpTo<T>(int end, Func<int, T> each) =>
            Enumerable.Range(0, end).Select(each).ToArray();

        private static object? Do(Action action)
        {
            action();
            return null;
        }

        private void Play(string line)
        {
            string[][] halves = Regex.Split(line + " =", " [=!]")
                .Select(half => half.Split(' ', StringSplitOptions.RemoveEmptyEntries)).ToArray();
            string name = halves[0][0];
            _numbers = new(halves[0].Skip(1).Select(float.Parse));
            _results.Clear();
            if (line.Contains('!'))
            {
                Refused((Status)int.Parse(halves[1][0]), () => Call(name));
                return;
            }
            foreach (string key in _settings.Keys.Where(key => $"clear.{key}".StartsWith(name)))
            {
                _settings.Remove(key);
            }
            if (name.Contains('.')) _settings[name] = _numbers.ToArray();
            else Put(Call(name));
            True(halves[1].Select(word => float.Parse(word).ToString())
                .SequenceEqual(_results.Select(result => result.ToString())), line);
        }

        private object? Call(string name) => name switch
        {
            "to_degrees" => A.Degrees,
            "to_radians" => A.Radians,
            "direction" => A.Direction,
            "dot" => Geometry.Dot(P, P),
            "cross" => Geometry.Cross(P, P),
            "distance_squared_to_line" => Geometry.DistanceSquaredToLine(P, P, P),
            "distance_squared_to_ray" => Geometry.DistanceSquaredToRay(P, P, P),
            "distance_squared_to_segment" => Geometry.DistanceSquaredToSegment(P, P, P),
            "contact" => Geometry.Contact(P, P, F),
            "reflect" => Geometry.Reflect(P, P),
            "reflect3" => Geometry.Reflect3(P3, P3),
            "rotate" => Geometry.Rotate(P, P, A),
            "signed_angle" => Geometry.SignedAngle(P).Degrees,
            "signed_angle_between" => Geometry.SignedAngle(P, P).Degrees,
            "direction12" => Facing12.Direction(I),
            "facing12" => Facing12.Towards(P, P),
            "step12" => Facing12.Step(P, I, F),
            "direction16" => Heading16.Direction(I),

            "circle" => Shape.Circle(P, F),
            "rect" => Shape.Rect(P, P, F, F),
            "front_rect" => Shape.FrontRect(P, P, F, F),
            "sector" => Shape.Sector(P, P, A, F),
            "ring" => Shape.Ring(P, F, F),
            "ring_sector" => Shape.RingSector(P, P, A, F, F),
            "crossed_rects" => Shape.CrossedRects(P, P, F, F),
            "capsule" => Shape.Capsule(P, P, F),
            "convex_hull" => Shape.ConvexHull(Points),
            "polygon" => Shape.Polygon(Points),
            "polygon_view" => new LargePolygon(Points).Shape,
            "sphere" => Shape.Sphere(P3, F),
            "cone" => Shape.Cone(P3, P3, A, F),
            "beam" => Shape.Beam(P3, P3, F),
            "placed" => _shape.Placed(P, P),
            "placed3" => _shape.Placed(P3, P3),
            "scaled" => _shape.Scaled(F),
            "touches" => _shape.Touches(P, F),
            "touches3" => _shape.Touches(P3, F, F),
            "intersects" => _shape.Intersects(_skills[I]),
            "bounding_box" => (_shape.BoundingBox.Min, _shape.BoundingBox.Max),
            "outline" => Listed(_shape.Outline(new Vec2[64], I)),
            "skill" => Do(() => _skills.Add(_shape)),
            "no_skills" => Do(_skills.Clear),

            "walls" => Do(() => _walls.Rebuild(UpTo(_numbers.Count / 4, _ => new Segment(P, P)))),
            "add_wall" => _walls.Add(new Segment(P, P)),
            "remove_wall" => Do(() => _walls.Remove(I)),
            "set_open" => Do(() => _walls.SetOpen(I, I != 0)),
            "set_height" => Do(() => _walls.SetHeight(I, F, F)),
            "blocked" => _walls.Blocked(P, P),
            "blocked3" => _walls.Blocked(P3, P3),
            "advance" => _walls.Advance(P, P, F),
            "advance3" => _walls.Advance(P3, P3, F),
            _ => Query(name, Regex.IsMatch(name, "_all|_pairs|overlap|zone|find") ? 0 : I),
        };

        private object Query(string name, int room)
        {
            (int[] rows, Impact[] some, Vec2[] push) =
                (new int[room], new Impact[room], new Vec2[room]);
            ulong[] mask = new ulong[4];
            _index.Rebuild(Entities);
            SpatialIndex? index = Has("targets.index") ? _index : null;
            object Listed<T>(Result result, T[] all) => (result.Total, all[..result.Count]);
            Result Sweep(Vec2Or3 from, Vec2Or3 to, float radius) =>
                index?.Sweep(from, to, radius, some, Filter)
                ?? Entities.Sweep(from, to, radius, some, Filter);
            switch (name)
            {
                case "overlap":
                    _ = index?.Overlap(_shape, mask, Filter) ?? Entities.Overlap(_shape, mask,
                        Filter);
                    return RowsOf(mask);
                case "collect":
                    Result result = default;
                    _ = index?.TryCollect(_shape, rows, out result, Filter)
                        ?? Entities.TryCollect(_shape, rows, out result, Filter);
                    return Listed(result, rows);
                case "nearest":
                    return Listed(index?.Nearest(_shape, P, rows, Filter)
                        ?? Entities.Nearest(_shape, P, rows, Filter), rows);
                case "nearest_anywhere":
                    return Listed(
                        index?.Nearest(P, rows, Filter) ?? Entities.Nearest(P, rows, Filter), rows);
                case "sweep": return Listed(Sweep(P, P, F), some);
                case "sweep3": return Listed(Sweep(P3, P3, F), some);
                case "sweep_walls": return Listed(_walls.Sweep(P, P, F, some), some);
                case "sweep_walls3": return Listed(_walls.Sweep(P3, P3, F, some), some);
                case "find_invalid":
                    return (Entities.FindInvalid()?.Status, Entities.FindInvalid()?.Row);
                case "collect_all":
                    Put(index?.CollectAll(Casts, _hits, Filter)
                        ?? Entities.CollectAll(Casts, _hits, Filter));
                    return UpTo(_hits.Count, i =>
                        (_hits.StatusOf(i), _hits[i].Length, _hits[i].ToArray()));
                case "sweep_all":
                    Put(index?.SweepAll(Shots, _impacts, Filter)
                        ?? Entities.SweepAll(Shots, _impacts, Filter));
                    return UpTo(_impacts.Count, i => (_impacts.StatusOf(i), _impacts.StopOf(i),
                        _impacts[i].Length, _impacts[i].ToArray()));
                case "cast_order":
                    _index.CastOrder(Floats("casts.x"), Floats("casts.y"), rows);
                    return rows;
                case "collect_pairs":
                    Put(index?.CollectPairs(_pairs, F, Filter)
                        ?? Entities.CollectPairs(_pairs, F, Filter));
                    return UpTo(_pairs.Count, i => (_pairs[i].A, _pairs[i].B));
                case "push_apart":
                    Entities.PushApart(_pairs, push);
                    return push;
                case "zone_set":
                    _zones.Update(_hits, Whole("ids.zones"), Whole("ids.rows"));
                    return (_zones.Entered.Length, _zones.Entered.ToArray(), _zones.Left.ToArray());
                case "zone_tracker":
                    _tracker.Update(UpTo(_numbers.Count, _ => I), Whole("ids.rows"));
                    return (_tracker.Entered.ToArray(), _tracker.EnteredRows.ToArray(), -1,
                        _tracker.Stayed.ToArray(), _tracker.StayedRows.ToArray(), -1,
                        _tracker.Left.ToArray());
                default: throw new ArgumentException("no such call: " + name);
            }
        }

        private static object Listed(Polylines lines) => lines.Count == 1
            ? (lines[0].Length, lines[0].ToArray())
            : (lines[0].Length, lines[0].ToArray(), lines[1].Length, lines[1].ToArray());

        private void Put(object? value)
        {
            if (value is Shape shape) _shape = shape;
            if (value is IConvertible number) _results.Add(number.ToSingle(null));
            object? parts = value switch
            {
                Vec2 v => (v.X, v.Y),
                Vec3 v => (v.X, v.Y, v.Z),
                Contact found => (found.Distance, found.Direction),
                Impact hit => (hit.Row, hit.Time, hit.Normal3),
                Stop stop => (stop.IsBlocked, stop.At3, stop.Impact),
                ZoneEvent change => (change.Zone, change.Id),
                _ => value,
            };
            if (parts is ITuple tuple) parts = UpTo(tuple.Length, i => tuple[i]);
            foreach (object part in parts as IEnumerable ?? Array.Empty<object>()) Put(part);
        }

        private bool Has(string name) => _settings.ContainsKey(name);

        private float? Condition(string name) => _settings.GetValueOrDefault("filter." + name)?[0];

        private int[] Whole(string name) => Array.ConvertAll(_settings[name], value => (int)value);

        private Column<float> Floats(string name) =>
            Has(name) ? _settings[name] : default(Column<float>);

        private IntegerColumn Ints(string name) => Has(name) ? Whole(name) : default(IntegerColumn);
    }
}
