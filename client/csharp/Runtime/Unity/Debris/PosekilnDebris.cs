using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace Posekiln.Unity
{
    /// <summary>What a character broke into: an object at the scene's root, with a child for each rigid body.</summary>
    [AddComponentMenu("")]
    [RequireComponent(typeof(SortingGroup))]
    [DefaultExecutionOrder(1000)] // It draws after the game's own LateUpdate.
    public sealed partial class PosekilnDebris : MonoBehaviour
    {
        // No body counts as smaller than this fraction of the largest, since joints between very unequal masses stretch.
        const double MinMassRatio = 1.0 / 8;

        readonly List<DebrisBody> bodies = new List<DebrisBody>();

        // The bodies begin inside the character and one another, and would otherwise be thrown apart.
        readonly List<Collider2D> ignored = new List<Collider2D>();

        PartLibrary library;
        ShatterOptions options;

        // Null unless its bodies drive a pack's bones.
        Ragdoll ragdoll;

        // Set for a ragdoll of several limbs.
        Collapse collapse;

        // Set for a whole figure's ragdoll.
        PosekilnFigure figure;

        /// <summary>Where the latest sever or slice cut, in the world.</summary>
        public IReadOnlyList<CutSite> Cuts { get; private set; } = Array.Empty<CutSite>();

        /// <summary>The centre of mass of its bodies, where they are.</summary>
        public Vector2 Center
        {
            get
            {
                var (sum, mass) = (default(Point), 0.0);
                foreach (DebrisBody body in LiveBodies()) (sum, mass) = (sum + body.Center * body.Rigidbody.mass, mass + body.Rigidbody.mass);
                return mass > 0 ? (sum * (1 / mass)).ToVector() : (Vector2)transform.position;
            }
        }

        /// <summary>Returns its bodies. Each is named after its limb's bone.</summary>
        public List<Rigidbody2D> Bodies() => LiveBodies().ConvertAll(body => body.Rigidbody);

        /// <summary>Throws each body away from a point, at up to a speed, and spins it.</summary>
        public void Explode(Vector2 center, float strength)
        {
            var explosion = new Explosion(center, strength);
            explosion.Check();
            List<DebrisBody> live = LiveBodies();
            double size = Math.Sqrt(live.Sum(body => body.Area));
            foreach (DebrisBody body in live) body.Throw(explosion, size);
        }

        /// <summary>Splits each body that the infinite line through two points crosses, and returns whether there was one.</summary>
        public bool Slice(Vector2 from, Vector2 to)
        {
            if (options.Ragdoll) throw new PosekilnException("INVALID_REQUEST", "A ragdoll cannot be sliced.");
            library.RequirePages("be sliced");
            var (line, cuts) = (new Line(from.x, from.y, to.x, to.y), new List<CutSite>());
            foreach (DebrisBody body in LiveBodies())
            {
                var halves = new SpawnData(default);
                halves.Parts.AddRange(body.Parts);
                var (start, end) = line.InSpaceOf(body.Placement);
                Slicing.Split(halves, library.Pack.Rig, start, end);
                if (halves.Cut == null) continue;
                halves.PlaceBodies(body.SkeletonToBody);
                halves.Cut.Place(body.ToWorld);
                cuts.Add(halves.Cut);
                Replace(body, halves.Limbs);
            }
            if (cuts.Count > 0) Cuts = cuts;
            return cuts.Count > 0;
        }

        /// <summary>
        /// Destroys a whole figure's ragdoll, shows the figure in its pose, and fades to a clip. Move the figure to
        /// Center first, or it slides back to where it fell from.
        /// </summary>
        public void GetUp(string animation, float fade = 0.5f, bool loop = true)
        {
            library.Pack.RequireBones("get up");
            if (figure == null)
                throw new PosekilnException("INVALID_REQUEST", "Only the ragdoll of a whole figure's limbs can get up, while that figure exists.");
            RefreshBodies();
            figure.GetUp(library.Pack, ragdoll.Channels(Placements(figure.WorldToSkeleton)), animation, loop, fade);
            figure = null;
            Remove();
        }

        /// <summary>Debris passes through debris, so without this a slice's upper half would sink into the lower.</summary>
        void Separate(Body first, Body second)
        {
            const double SizesASecond = 1.5;
            double rate = SizesASecond * options.Separation * (first.centre.X < second.centre.X ? -1 : 1);
            foreach (DebrisBody half in bodies)
            {
                half.Velocity += new Point(rate * Math.Sqrt(first.area + second.area), 0);
                half.Spin -= rate;
                rate = -rate;
            }
        }

        /// <param name="bones">By bone: whether the debris holds its parts. Null for all.</param>
        internal void Begin(Shatterable character, BodySet pieces, bool[] bones, ShatterOptions checkedOptions)
        {
            var (player, placement) = (character.Pose, character.SkeletonToWorld);
            options = checkedOptions;
            PartLibrary.Hold(ref library, character.library);
            ignored.AddRange(character.OwnColliders());
            double largest = pieces.Bodies.Select(body => body.area).DefaultIfEmpty().Max();
            double Weight(Body body) => largest > 0 ? Math.Max(body.area / largest, MinMassRatio) : 1;
            double swing = options.Swing * player.Speed, total = pieces.Bodies.Sum(Weight);
            Point center = default;
            foreach (Body body in pieces.Bodies) center += body.centre * (Weight(body) / total);
            foreach (Body body in pieces.Bodies)
            {
                DebrisBody added = Add(body, placement, Matrix.Identity, options.Mass * Weight(body) / total);
                added.Velocity = body.velocity * swing + options.Velocity.ToPoint() + (body.centre - center).Unit * options.Burst;
                added.Spin = body.spin * swing;
            }
            if (pieces.Cut?.isSlice == true) Separate(pieces.Bodies[0], pieces.Bodies[1]);
            if (options.Explosion.Strength != 0) Explode(options.Explosion.Center, options.Explosion.Strength);
            if (pieces.Cut != null) Cuts = new[] { pieces.Cut };
            if (options.Ragdoll)
                foreach (BodyJoint joint in pieces.Joints) bodies[joint.Child].HangFrom(bodies[joint.Parent], joint);
            if (options.Ragdoll && bodies.Count > 1 && pieces.Bodies[0].Limb != null) collapse = new Collapse(bodies, center, tips: pieces.Cut == null);
            if (options.Ragdoll && player.Pack.HasBones && bodies.Count > 0 && pieces.Bodies[0].Limb != null)
            {
                (ragdoll = player.NewRagdoll()).Follow(pieces, bones);
                if (pieces.Cut == null) figure = character as PosekilnFigure;
            }
            BeginDrawing(character, pieces, placement);
            BeginLife();
        }

        DebrisBody Add(Body body, in Matrix placement, in Matrix placedToWorld, double mass)
        {
            var added = new DebrisBody(body, placement, placedToWorld, transform, options.Ragdoll);
            added.Rigidbody.mass = (float)mass;
            foreach (Collider2D other in ignored) Physics2D.IgnoreCollision(added.Collider, other);
            ignored.Add(added.Collider);
            bodies.Add(added);
            return added;
        }

        void Replace(DebrisBody whole, List<Body> halves)
        {
            ignored.RemoveAll(other => other == null || other == whole.Collider);
            bodies.Remove(whole);
            pieces.RemoveAll(piece => piece.Body == whole);
            foreach (Body half in halves)
            {
                DebrisBody added = Add(half, whole.SkeletonToBody, whole.ToWorld, whole.Rigidbody.mass * half.area / halves.Sum(each => each.area));
                (added.Velocity, added.Spin) = (whole.Velocity + (added.Center - whole.Center).Perpendicular * whole.Spin, whole.Spin);
                AddPieces(added.Parts, added);
            }
            // Destroy waits for the end of the frame, and a query could find the body until then.
            whole.Transform.gameObject.SetActive(false);
            Destroy(whole.Transform.gameObject);
        }

        List<DebrisBody> LiveBodies()
        {
            RefreshBodies();
            return bodies.FindAll(body => body.IsShown && body.Rigidbody != null);
        }

        void RefreshBodies()
        {
            foreach (DebrisBody body in bodies)
                if (body.Refresh()) drawn = null;
        }
    }
}
