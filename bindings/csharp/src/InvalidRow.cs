namespace Hitmask
{
    /// <summary>A row that no query hits, or a wall that a rebuild refuses, and why.</summary>
    public readonly struct InvalidRow
    {
        internal InvalidRow(int row, Status status)
        {
            Row = row;
            Status = status;
        }

        /// <summary>The row, or the wall's number.</summary>
        public int Row { get; }

        /// <summary>Which of its values is bad.</summary>
        public Status Status { get; }

        /// <inheritdoc/>
        public override string ToString() => $"row {Row}: {Library.Describe(Status)}";
    }
}
