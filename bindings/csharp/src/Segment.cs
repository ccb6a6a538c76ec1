namespace Hitmask
{
    /// <summary>One wall, ends included. It has two sides and no thickness.</summary>
    public readonly struct Segment
    {
        /// <summary>The ends may coincide.</summary>
        public Segment(Vec2 from, Vec2 to)
        {
            From = from;
            To = to;
        }

        /// <summary>One end.</summary>
        public Vec2 From { get; }

        /// <summary>The other.</summary>
        public Vec2 To { get; }

        /// <inheritdoc/>
        public override string ToString() => $"{From} to {To}";
    }
}
