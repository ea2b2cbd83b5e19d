#nullable enable
using System;
using System.Buffers.Binary;
using System.IO;
using System.IO.Compression;

namespace Posekiln
{
    /// <summary>An encoded message in a zlib stream. Bad bytes throw a FormatException.</summary>
    internal sealed class Deflated
    {
        const int MaxBytes = 64 << 20, BestRatio = 1032;

        // .NET Standard 2.1 reads only raw deflate, so zlib's header and checksum are handled here.
        const int HeaderBytes = 2, ChecksumBytes = 4;

        readonly int size;
        readonly byte[] data = Array.Empty<byte>();

        public Deflated(ProtoReader reader)
        {
            while (reader.Next())
            {
                if (reader.Field == 1) size = reader.Index();
                else if (reader.Field == 2) data = reader.Bytes().ToArray();
            }
            if (size > Math.Min(MaxBytes, (long)BestRatio * data.Length))
                throw PackFile.Damaged($"claims {size} bytes for one clip or its index");
        }

        public ProtoReader Inflate()
        {
            if (data.Length < HeaderBytes + ChecksumBytes) throw new FormatException();
            var message = new byte[size];
            try
            {
                var compressed = new MemoryStream(data, HeaderBytes, data.Length - HeaderBytes - ChecksumBytes);
                using var stream = new DeflateStream(compressed, CompressionMode.Decompress);
                for (int filled = 0, read; filled < size; filled += read)
                    if ((read = stream.Read(message, filled, size - filled)) == 0) throw new FormatException();
                if (stream.ReadByte() >= 0) throw new FormatException();
            }
            catch (Exception e) when (e is InvalidDataException or IOException) // .NET's and Mono's
            {
                throw new FormatException();
            }
            uint checksum = BinaryPrimitives.ReadUInt32BigEndian(data.AsSpan(data.Length - ChecksumBytes));
            return Adler32(message) == checksum ? new ProtoReader(message) : throw new FormatException();
        }

        static uint Adler32(byte[] bytes)
        {
            const uint modulus = 65521;
            uint low = 1, high = 0;
            foreach (byte each in bytes)
            {
                low = (low + each) % modulus;
                high = (high + low) % modulus;
            }
            return high << 16 | low;
        }
    }
}
