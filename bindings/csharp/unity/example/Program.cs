// Runs the job on .NET, and fails unless it hurts the one unit that stands before the caster.
using Hitmask;
using Unity.Collections;
using Unity.Mathematics;

var job = new SkillJob
{
    Skill = Shape.FrontRect(Vec2.Zero, Vec2.UnitX, length: 6, width: 2),
    Origin = new UnityEngine.Vector2(10, 20),
    Facing = Vec2.UnitY,
    Positions = new(new float3 { x = 10, y = 23 }, new float3 { x = 10, z = 23 }),
    Rows = new NativeArray<int>(0, 0),
    Health = new NativeArray<int>(100, 100),
};
job.Execute();
var origin = (UnityEngine.Vector2)job.Origin;
return job.Health[0] == 100 && job.Health[1] == 70 && origin.y == 20 ? 0 : 1;
