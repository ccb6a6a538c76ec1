using Hitmask;
using Hitmask.Unmanaged;
using Unity.Burst;
using Unity.Collections;
using Unity.Collections.LowLevel.Unsafe;
using Unity.Jobs;
using Unity.Mathematics;

[BurstCompile]
public unsafe struct SkillJob : IJob
{
    public Shape Skill; // Authored in managed code.
    public Vec2 Origin, Facing;
    [ReadOnly] public NativeArray<float3> Positions;
    public NativeArray<int> Rows, Health;

    public void Execute()
    {
        var first = (float3*)Positions.GetUnsafeReadOnlyPtr();
        var world = new RawEntities(
            RawColumn.Strided(&first->x, Positions.Length, sizeof(float3)),
            RawColumn.Strided(&first->z, Positions.Length, sizeof(float3)));
        world.Radius = RawColumn.Uniform(0.5f);

        Raw.Place(out Shape cast, Skill, Origin, Facing);
        RawResult hits = Raw.Collect(cast, &world, (int*)Rows.GetUnsafePtr(), Rows.Length);
        for (int i = 0; i < hits.Count; i++) Health[Rows[i]] -= 30;
    }
}
