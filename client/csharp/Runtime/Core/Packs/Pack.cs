#nullable enable
using System;
using System.Collections.Generic;
using static Posekiln.PosekilnException;

namespace Posekiln
{
    /// <summary>A baked rig in memory. It gives the server's spawns with no server, from any thread.</summary>
    public sealed class Pack
    {
        // In frames. A time that a game held as a float can fall just short of its frame.
        internal const double TimeSlack = 0.001;

        readonly PackFile file;
        readonly Dictionary<string, Clip> clips = new Dictionary<string, Clip>();
        readonly SpriteNames spriteNames;
        readonly FrameCache frames;
        readonly Lazy<Wardrobe?> wardrobe;

        Pack(PackFile file, Pack? undressed = null)
        {
            (this.file, Undressed, wardrobe) = (file, undressed ?? this, undressed?.wardrobe ?? new Lazy<Wardrobe?>(file.ReadWardrobe));
            foreach (Clip clip in Rig.clips) clips[clip.Animation] = clip;
            (spriteNames, frames) = (new SpriteNames(Rig), new FrameCache(file));
            HasBoxes = Skeleton?.ShowsBoxes ?? Rig.parts.Exists(part => part.Kind == PartKind.Box);
            if (!file.IsCompact) DecodeAll();
        }

        public Rig Rig => file.Rig;

        /// <summary>The atlas pages beside a pack from `posekiln build`. Other packs have none.</summary>
        public IReadOnlyList<Page> Pages => file.Pages;

        /// <summary>Where each SpawnPart.Image lies on those pages.</summary>
        public IReadOnlyDictionary<string, PageImage> Images => file.Images;

        /// <summary>How the game's own sprite sheets show this rig. Empty unless the build was given one.</summary>
        public IReadOnlyList<SheetLayout> Sheets => file.Sheets;

        /// <summary>False for formats 1 and 2, which hold finished frames and so cannot blend, aim or change skins.</summary>
        public bool HasBones => Skeleton != null;

        /// <summary>The catalogue, for a pack that was built with one. Otherwise null.</summary>
        public Wardrobe? Wardrobe => wardrobe.Value;

        /// <summary>Each item's picture by sku, as a file in the pack's folder.</summary>
        public IReadOnlyDictionary<string, string> Thumbnails => file.Thumbnails;

        /// <summary>The pack that this one was dressed from, or else itself.</summary>
        internal Pack Undressed { get; }

        internal bool HasLimbs => file.HasLimbs;

        internal bool HasBoxes { get; }

        internal Skeleton? Skeleton => file.Skeleton;

        internal WornSkins? FirstSkins => frames.FirstSkins;

        /// <summary>
        /// Reads a file from `posekiln build`, whose clips are decoded and checked on their first
        /// use, or one from `posekiln export`, which is checked whole.
        /// </summary>
        public static Pack Load(ReadOnlySpan<byte> data) => new Pack(new PackFile(data));

        /// <summary>
        /// Returns a copy that is dressed as a character. Its Rig.Warnings say what was left out.
        /// </summary>
        public Pack Dressed(Character character)
        {
            if (!HasBones || !(Wardrobe?.Bodies.Count > 0))
                throw new PosekilnException("NO_WARDROBE", $"The pack of rig {Quoted(Rig.Name)} has no wardrobe. Build it with posekiln build --wardrobe.");
            return new Pack(Undressed.file.Dressed(new Dressing(Undressed.file, Wardrobe, character), Undressed), Undressed);
        }

        /// <summary>Decodes and checks one clip now, with the frames that its spawns and debris need, as a loading screen might.</summary>
        public void Prepare(string animation)
        {
            Clip clip = ClipNamed(animation);
            frames.Decode(clip);
            for (int index = 0; index < clip.FrameCount; index++) frames.At(clip, index);
        }

        /// <summary>Prepares every clip.</summary>
        public void DecodeAll()
        {
            foreach (string animation in clips.Keys) Prepare(animation);
        }

        /// <summary>Returns a frame by its index. With loop, an index past the end wraps round.</summary>
        public Frame FrameAtIndex(string animation, int index, bool loop = false)
        {
            Clip clip = ClipNamed(animation);
            if (loop && index >= 0) index %= clip.LoopFrameCount;
            return Holds(clip, index) ? new Frame(clip, index, loop) : throw Outside(clip, $"Frame {index}");
        }

        /// <summary>Returns the frame that shows this many seconds after the clip's start.</summary>
        public Frame FrameAtTime(string animation, double seconds, bool loop = false)
        {
            Clip clip = ClipNamed(animation);
            double index = Math.Floor(seconds * Rig.Fps + TimeSlack);
            if (!double.IsFinite(index))
                throw new PosekilnException("INVALID_REQUEST", $"The time is {seconds}; it must be a finite number.");
            if (loop && index >= 0) index %= clip.LoopFrameCount;
            return Holds(clip, index) ? new Frame(clip, (int)index, loop) : throw Outside(clip, $"Time {seconds} s");
        }

        /// <summary>
        /// Returns the frame that a sprite shows, such as "hero/run_07.png" or "run 7(Clone)". Give
        /// the animation when the name does not hold it. A baked name never allocates, and another
        /// only when it is first seen.
        /// </summary>
        public Frame FrameOfSprite(string spriteName, string? animation = null, bool loop = false)
        {
            var (clip, number) = ReadSpriteName(spriteName, animation);
            long index = number - Rig.FirstFrameNumber;
            if (!Holds(clip, index)) throw Outside(clip, $"The sprite {Quoted(spriteName)}");
            return new Frame(clip, (int)index, loop);
        }

        /// <summary>
        /// Returns an empty spawn for reuse. It is sized for the frames decoded so far, and grows
        /// for others.
        /// </summary>
        public SpawnData NewSpawnData() => new SpawnData(frames.Capacity);

        /// <summary>Places one of this pack's frames into a spawn. Only a frame's first use, limbs and a cut allocate.</summary>
        public void Spawn(in Frame frame, SpawnData into, in Placement placement = default, in SpawnOptions options = default) =>
            Spawner.Fill(into, this, ShotOf(frame, options.Velocities), new Placer(placement), options);

        /// <summary>Fills a spawn with a frame's boxes and points. In a rig with no boxes, each piece's collider counts as one.</summary>
        public SpawnData Hitboxes(in Frame frame, SpawnData into, in Placement placement = default)
        {
            Spawn(frame, into, placement, Posekiln.Hitboxes.OptionsFor(this));
            return Posekiln.Hitboxes.WithPiecesAsBoxes(into, Rig);
        }

        /// <summary>Breaks a frame into a rigid body for each limb.</summary>
        /// <param name="bone">Takes only this bone and everything attached below it.</param>
        /// <param name="cut">Gives a body for each side of this line, in placed space.</param>
        /// <param name="loose">Gives a body for each piece, as a pack with no limbs always does.</param>
        public BodySet Bodies(in Frame frame, in Placement placement = default, string? bone = null, Line? cut = null, bool loose = false) =>
            new BodySet(this, ShotOf(frame, true), new Placer(placement).Matrix, BodySet.OptionsFor(this, bone, cut, loose));

        /// <summary>Returns the clip and the number in a sprite's name. The number may lie outside that clip.</summary>
        internal (Clip, long) ReadSpriteName(string spriteName, string? animation) =>
            spriteNames.Find(spriteName, string.IsNullOrEmpty(animation) ? null : ClipNamed(animation!));

        internal Shot ShotOf(in Frame frame, bool withMotion)
        {
            Decode(frame.Clip);
            return new Shot(frame, frames.At(frame.Clip, frame.Index), withMotion ? frames.MotionAt(frame) : default);
        }

        internal void Decode(Clip? clip)
        {
            if (clip == null || !clips.TryGetValue(clip.Animation, out Clip own) || own != clip)
                throw new PosekilnException("INVALID_REQUEST", "The frame did not come from this pack.");
            frames.Decode(clip);
        }

        /// <param name="action">What the caller wants to do, such as "fade".</param>
        internal Skeleton RequireBones(string action) => Skeleton ?? throw new PosekilnException("NOT_BAKED",
            $"Rig {Quoted(Rig.Name)} is in a pack of format {file.Format}, which has no bones, so it cannot {action}. "
            + "Build it again with posekiln build.");

        static bool Holds(Clip clip, double index) => index >= 0 && index < clip.FrameCount;

        Clip ClipNamed(string animation) =>
            clips.TryGetValue(animation ?? "", out Clip clip) ? clip : throw Rig.Lacks("ANIMATION_NOT_FOUND", "animation", animation, clips.Keys);

        PosekilnException Outside(Clip clip, string asked)
        {
            string numbering = Rig.FirstFrameNumber > 0 ? $" Its sprites count from {Rig.FirstFrameNumber}." : "";
            return new PosekilnException("FRAME_OUT_OF_RANGE",
                $"{asked} is outside {Quoted(clip.Animation)}, which has frames 0 to {clip.FrameCount - 1}.{numbering}");
        }
    }
}
