using System;
using Hitmask;

// Once a level. A skill is authored at the origin, facing +x.
Shape[] skills = { Shape.Sector(Vec2.Zero, Vec2.UnitX, Angle.FromDegrees(120), range: 8) };
using var walls = new Walls(new[] { new Segment(new(5, -1), new(5, 1)) });
using var index = new SpatialIndex();
using var lists = new HitLists();
using var impacts = new ImpactLists();

// Once a tick, from the game's own structs, Y up. Name the fields: they may lie in any order.
Unit[] units = { new(100, 3, 0), new(100, 2, 2), new(100, 7, 0) };
index.Rebuild(new Entities(
    x: Column.Of(units, (in Unit unit) => ref unit.X),
    y: Column.Of(units, (in Unit unit) => ref unit.Z),
    radius: 0.5f));

// All of the tick's casts in one call. Each hits only what it can see.
float[] x = { 0, 9 }, z = { 0, 0 }, facingX = { 1, -1 }, facingZ = { 0, 0 };
var casts = new Casts(skills, x, z, facingX: facingX, facingY: facingZ);
index.CollectAll(casts, lists, new Filter { Sight = new(walls) });
for (int cast = 0; cast < lists.Count; cast++)
{
    if (lists.StatusOf(cast) != Status.Ok) Console.Error.WriteLine(lists.StatusOf(cast));
    foreach (int row in lists[cast]) units[row].Hp -= 10;
}

// Likewise all of its shots. An arrow pierces everyone in sight before the first wall. It starts
// at the shooter's center, since a muzzle may be beyond a wall.
float[] fromX = { 0 }, fromZ = { 0 }, travelX = { 10 }, travelZ = { 0 };
var arrows = new Shots(fromX, fromZ, travelX, travelZ, radius: 0.1f, walls: walls);
index.SweepAll(arrows, impacts, new Filter { Sight = new(walls) });
for (int shot = 0; shot < impacts.Count; shot++)
{
    if (impacts.StatusOf(shot) != Status.Ok) Console.Error.WriteLine(impacts.StatusOf(shot));
    foreach (Impact hit in impacts[shot]) units[hit.Row].Hp -= 25;
}
Console.WriteLine($"{units[0].Hp} {units[1].Hp} {units[2].Hp}"); // 65 80 90

internal struct Unit
{
    public float Hp, X, Z;
    public Unit(float hp, float x, float z) => (Hp, X, Z) = (hp, x, z);
}
