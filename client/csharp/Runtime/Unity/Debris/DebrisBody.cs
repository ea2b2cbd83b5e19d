using System;
using System.Collections.Generic;
using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>One rigid body of the debris, at its centre of mass. It is never scaled, which physics prefers.</summary>
    internal sealed class DebrisBody
    {
        // In world units, and in radians a second.
        const float SpeckRadius = 0.01f, MaxExplosionSpin = 12;

        public readonly Rigidbody2D Rigidbody;
        public readonly Collider2D Collider;
        public readonly Transform Transform;
        public readonly IReadOnlyList<SpawnPart> Parts;
        public readonly Matrix SkeletonToBody;
        public readonly double Area;

        readonly Point[] corners;
        Matrix toWorld;

        /// <param name="placement">From skeleton space to the space that the body was placed in.</param>
        /// <param name="placedToWorld">From that space to the world. It only moves and turns.</param>
        public DebrisBody(Body body, in Matrix placement, in Matrix placedToWorld, Transform parent, bool isJointed)
        {
            (Parts, Area, corners) = (body.Parts, body.area, body.corners);
            (SkeletonToBody, toWorld) = (placement.At(placement.Origin - body.centre), placedToWorld.At(placedToWorld * body.centre));
            GameObject own = parent.NewChild(body.Name);
            Transform = own.transform;
            Transform.SetPositionAndRotation(
                new Vector3((float)toWorld.Origin.X, (float)toWorld.Origin.Y, parent.position.z), Conversions.Turn(toWorld.XAxis.Degrees));
            Rigidbody = own.AddComponent<Rigidbody2D>();
            Rigidbody.interpolation = RigidbodyInterpolation2D.Interpolate;
            // Continuous detection keeps a fast piece from passing through a floor, but it makes joints jitter.
            if (!isJointed) Rigidbody.collisionDetectionMode = CollisionDetectionMode2D.Continuous;
            Collider = AddCollider(own);
        }

        /// <summary>False once the game has destroyed or deactivated it.</summary>
        public bool IsShown { get; private set; } = true;

        /// <summary>From skeleton space to the world, as of the last Refresh.</summary>
        public Matrix Placement => toWorld * SkeletonToBody;

        public Matrix ToWorld => toWorld;

        public Point Center => toWorld.Origin;

        public Point Velocity
        {
#if UNITY_6000_0_OR_NEWER
            get => Rigidbody.linearVelocity.ToPoint();
            set => Rigidbody.linearVelocity = value.ToVector();
#else
            get => Rigidbody.velocity.ToPoint();
            set => Rigidbody.velocity = value.ToVector();
#endif
        }

        /// <summary>In radians a second.</summary>
        public double Spin
        {
            get => Rigidbody.angularVelocity * Point.Radians;
            set => Rigidbody.angularVelocity = (float)(value / Point.Radians);
        }

        /// <summary>Reads where it is, and returns whether that has changed.</summary>
        public bool Refresh()
        {
            var (before, wasShown) = (toWorld, IsShown);
            IsShown = Transform != null && Transform.gameObject.activeSelf;
            if (IsShown) toWorld = Transform.ToWorld();
            return IsShown != wasShown || !toWorld.IsSameAs(before);
        }

        public void HangFrom(DebrisBody parent, BodyJoint joint)
        {
            AnchoredJoint2D added = joint.IsWeld ? Transform.gameObject.AddComponent<FixedJoint2D>() : Transform.gameObject.AddComponent<HingeJoint2D>();
            (added.connectedBody, added.autoConfigureConnectedAnchor) = (parent.Rigidbody, false);
            (added.anchor, added.connectedAnchor) = ((joint.position - Center).ToVector(), (joint.position - parent.Center).ToVector());
            if (!(added is HingeJoint2D hinge)) return;
            // Unity's joint angle is the connected body's rotation minus this one's, so the limits are negated.
            hinge.limits = new JointAngleLimits2D { min = -joint.MaxAngle * Mathf.Rad2Deg, max = -joint.MinAngle * Mathf.Rad2Deg };
            hinge.useLimits = true;
        }

        /// <param name="size">The square root of the area of all the debris.</param>
        public void Throw(Explosion explosion, double size)
        {
            Point away = Center - explosion.Center.ToPoint(), nearest = toWorld.Vector(corners[0]);
            foreach (Point corner in corners)
                if ((away + toWorld.Vector(corner)).Length < (away + nearest).Length) nearest = toWorld.Vector(corner);
            if (!(Area > 0)) return;
            Point added = away.Unit * (explosion.Strength * size / (size + away.Length));
            Velocity += added;
            Spin += Math.Clamp(Point.Cross(nearest, added) / Area, -MaxExplosionSpin, MaxExplosionSpin);
        }

        Collider2D AddCollider(GameObject own)
        {
            var polygon = own.AddComponent<PolygonCollider2D>();
            polygon.points = Array.ConvertAll(corners, corner => corner.ToVector());
            if (polygon.shapeCount > 0) return polygon;
            // Box2D rejects a very thin polygon, and a body with no shape would fall through the floor.
            var speck = own.AddComponent<CircleCollider2D>();
            speck.radius = SpeckRadius;
            return speck;
        }
    }
}
