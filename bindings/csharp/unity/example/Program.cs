// Runs the job on .NET. It must hurt just the units that stand before the caster, and report a cast
// that fails.
using Hitmask;
using Unity.Collections;
using Unity.Mathematics;
using UnityEngine;

float3[] positions =
    { new() { x = 10, y = 23 }, new() { x = 10, z = 23 }, new() { x = 10, z = 24 } };
var job = new SkillJob
{
    Skill = Shape.FrontRect(Vec2.Zero, Vec2.UnitX, length: 6, width: 2),
    Origin = new Vector3(10, 5, 20),
    Facing = Vec2.UnitY,
    Positions = new(positions),
    Health = new NativeArray<int>(100, 100, 100),
};
job.Execute();
bool hurts = (job.Health[0], job.Health[1], job.Health[2], Debug.LastError) is (100, 70, 70, null);

job.Facing = Vec2.Zero;
job.Execute();
bool reports = Debug.LastError as string == $"The skill failed: {(int)Status.ZeroFacing}";

bool takesUnitysVectors = ((Vector2)job.Origin).y == 20 && ((Vec3)new Vector3(1, 2, 3)).Z == 2
    && Entities.FromXZ(positions).Count == 3 && Entities.FromXY(new Vector2[2]).Count == 2;
return hurts && reports && takesUnitysVectors ? 0 : 1;
