#nullable enable
using System;
using System.Linq;
using static Posekiln.PosekilnException;

namespace Posekiln
{
    /// <summary>Turns a frame's columns into placed parts.</summary>
    internal static class Spawner
    {
        public static void Fill(SpawnData spawn, Rig rig, in Frame frame, in Placer placer, in SpawnOptions options)
        {
            FramePose pose = frame.Clip.frames[frame.Index];
            int limb = string.IsNullOrEmpty(options.Bone) ? -1 : BoneNamed(rig, options.Bone!);
            spawn.Revision = rig.Revision;
            spawn.Animation = frame.Clip.Animation;
            spawn.Frame = frame.Index;
            spawn.Events = pose.Events;
            spawn.Warnings = Array.Empty<string>();
            spawn.Parts.Clear();
            if (spawn.vertices.Length < pose.Vertices.Length) spawn.vertices = new float[pose.Vertices.Length];

            for (int row = 0, verticesEnd = 0; row < pose.Parts.Length; row++)
            {
                Part part = rig.parts[pose.Parts[row]];
                int verticesStart = verticesEnd;
                verticesEnd += 2 * part.vertexCount;
                if (!IsWanted(part, pose.Color[row], options) || (limb >= 0 && !HangsFrom(rig, part.Bone, limb)))
                    continue;
                SpawnPart spawned = Unplaced(part, pose, row);
                if (options.Velocities) Velocities.Add(ref spawned, rig, frame);
                placer.Place(ref spawned);
                if (part.Kind == PartKind.Box || (part.Kind == PartKind.Mesh && options.Vertices))
                {
                    if (part.Uvs.Count > 0 && part.vertexCount == 0)
                        throw new PosekilnException("NOT_BAKED",
                            $"Rig {Quoted(rig.Name)} has no mesh vertices. Bake it again with --vertices.");
                    Array.Copy(pose.Vertices, verticesStart, spawn.vertices, verticesStart, verticesEnd - verticesStart);
                    for (int at = verticesStart; at < verticesEnd; at += 2)
                        placer.PlacePoint(ref spawn.vertices[at], ref spawn.vertices[at + 1]);
                    spawned.Vertices = new ArraySegment<float>(spawn.vertices, verticesStart, verticesEnd - verticesStart);
                }
                spawn.Parts.Add(spawned);
            }
        }

        static SpawnPart Unplaced(Part part, FramePose pose, int row) => new SpawnPart
        {
            Slot = part.Slot,
            Name = part.Name,
            Image = part.sequence.Count > 0 ? part.sequence[pose.SequenceIndex[row]] : part.Image,
            PartIndex = pose.Parts[row],
            Kind = part.Kind,
            DrawOrder = pose.DrawOrder[row],
            X = pose.X[row],
            Y = pose.Y[row],
            Rotation = pose.Rotation[row],
            ScaleX = pose.ScaleX[row],
            ScaleY = pose.ScaleY[row],
            Shear = pose.Shear[row],
            Color = pose.Color[row],
            DarkColor = pose.DarkColor.Length > 0 ? pose.DarkColor[row] : 0,
            Vertices = ArraySegment<float>.Empty,
        };

        static bool IsWanted(Part part, uint color, in SpawnOptions options) => part.Kind switch
        {
            PartKind.Region or PartKind.Mesh => (color & 0xFF) != 0,
            PartKind.Box => options.Boxes,
            PartKind.Point => options.Points,
            _ => false,
        };

        static bool HangsFrom(Rig rig, int bone, int limb)
        {
            // Parents come first, so the walk only goes down.
            while (bone > limb && bone < rig.bones.Count && rig.bones[bone].Parent is int parent && parent < bone)
                bone = parent;
            return bone == limb;
        }

        static int BoneNamed(Rig rig, string name)
        {
            for (int index = 0; index < rig.bones.Count; index++)
                if (rig.bones[index].Name == name) return index;
            throw new PosekilnException("BONE_NOT_FOUND",
                $"Rig {Quoted(rig.Name)} has no bone {Quoted(name)}. It has {Listed(rig.bones.Select(bone => bone.Name))}.");
        }
    }
}
