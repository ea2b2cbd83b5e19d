#nullable enable
using System;
using System.IO;
using System.Text;

namespace Posekiln
{
    /// <summary>Builds one protobuf message. A null value leaves its field out.</summary>
    internal sealed class ProtoWriter
    {
        readonly MemoryStream bytes = new MemoryStream();

        public ProtoWriter Integer(int field, long? value) =>
            value is long number ? Tag(field, 0).Varint((ulong)number) : this;

        public ProtoWriter Bool(int field, bool value) => value ? Integer(field, 1) : this;

        public ProtoWriter Float(int field, float? value) =>
            value is float number ? Tag(field, 5).Fixed(BitConverter.SingleToInt32Bits(number), 4) : this;

        public ProtoWriter Double(int field, double? value) =>
            value is double number ? Tag(field, 1).Fixed(BitConverter.DoubleToInt64Bits(number), 8) : this;

        public ProtoWriter String(int field, string? value) =>
            value == null ? this : Delimited(field, Encoding.UTF8.GetBytes(value));

        public ProtoWriter Message(int field, ProtoWriter? value) =>
            value == null ? this : Delimited(field, value.ToArray());

        /// <summary>Adds fields that are already encoded.</summary>
        public ProtoWriter Raw(ReadOnlySpan<byte> fields)
        {
            bytes.Write(fields);
            return this;
        }

        public byte[] ToArray() => bytes.ToArray();

        ProtoWriter Delimited(int field, byte[] value) => Tag(field, 2).Varint((ulong)value.Length).Raw(value);

        ProtoWriter Tag(int field, int wireType) => Varint((ulong)(field << 3 | wireType));

        ProtoWriter Varint(ulong value)
        {
            for (; value >= 0x80; value >>= 7) bytes.WriteByte((byte)(value | 0x80));
            bytes.WriteByte((byte)value);
            return this;
        }

        ProtoWriter Fixed(long bits, int size)
        {
            for (int at = 0; at < size; at++) bytes.WriteByte((byte)(bits >> (8 * at)));
            return this;
        }
    }
}
