using System;
using System.Collections.Generic;
using System.Numerics;
using Hitmask;

internal sealed class Enemy
{
    public Vector3 Position;
    public float Radius;
}

// Keep one, and fill it once a tick. Row i is then enemies[i].
internal sealed class EnemyColumns
{
    private float[] _x = { }, _z = { }, _radius = { };

    public Entities Fill(List<Enemy> enemies)
    {
        int count = enemies.Count;
        if (count > _x.Length)
        {
            (_x, _z, _radius) = (new float[2 * count], new float[2 * count], new float[2 * count]);
        }
        Span<float> x = _x.AsSpan(0, count), z = _z.AsSpan(0, count);
        Span<float> radius = _radius.AsSpan(0, count);
        for (int row = 0; row < count; row++)
        {
            Enemy enemy = enemies[row];
            (x[row], z[row], radius[row]) = (enemy.Position.X, enemy.Position.Z, enemy.Radius);
        }
        return new Entities(x, z, radius);
    }
}
