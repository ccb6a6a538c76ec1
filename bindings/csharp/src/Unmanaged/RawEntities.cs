namespace Hitmask.Unmanaged
{
    /// <summary><see cref="Entities"/> as plain data.</summary>
    public unsafe struct RawEntities
    {
        internal nuint StructSize;

        /// <summary>Ground position. X sets the number of rows.</summary>
        public RawColumn<float> X, Y;

        /// <summary>Without it, entities are points.</summary>
        public RawColumn<float> Radius;

        /// <summary>The height of the feet, and the extent upwards from there.</summary>
        public RawColumn<float> Z, Height;

        /// <summary>Bits for a filter's AnyOf and NoneOf.</summary>
        public RawColumn<uint> Layers;

        /// <summary>How far each row moves during the tick. Only a sweep reads it.</summary>
        public RawColumn<float> TravelX, TravelY;

        /// <summary>Subtracted from a converted column. With floats it must be zero.</summary>
        public double OriginX, OriginY, OriginZ;

        /// <summary>Points. Set the other columns as needed.</summary>
        public RawEntities(RawColumn<float> x, RawColumn<float> y) : this()
        {
            StructSize = (nuint)sizeof(RawEntities);
            X = x;
            Y = y;
        }

        // One from an object initializer cannot know its size. Threads may share any other, so that
        // is not written to.
        internal static RawEntities* Finish(RawEntities* tables, int count = 1)
        {
            for (int i = 0; tables != null && i < count; i++)
            {
                if (tables[i].StructSize == 0) tables[i].StructSize = (nuint)sizeof(RawEntities);
            }
            return tables;
        }
    }
}
