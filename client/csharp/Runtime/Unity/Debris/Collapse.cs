using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>
    /// Makes a ragdoll fall and come to rest. Left alone in Box2D, it can balance on straight legs, and its limbs
    /// swing or tremble for ever. With no gravity this does nothing.
    /// </summary>
    internal sealed class Collapse
    {
        // The spin that tips it over, as a fraction of sqrt(gravity / size).
        const double Tip = 0.5;

        // A hinge's friction, as a fraction of its limb's weight times that limb's size.
        const double Friction = 0.05;

        // It is at rest when no body has moved this fraction of its size in this many seconds.
        const double RestDistance = 0.01, RestSeconds = 0.5;

        readonly List<DebrisBody> bodies;
        readonly Point[] lastCenters;
        readonly double size;
        double waited;

        /// <param name="tips">False for a severed limb, which has nothing to stand on.</param>
        public Collapse(List<DebrisBody> bodies, Point center, bool tips)
        {
            (this.bodies, size, lastCenters) = (bodies, Math.Sqrt(bodies.Sum(body => body.Area)), bodies.Select(body => body.Center).ToArray());
            double gravity = Physics2D.gravity.magnitude;
            // It tips the way that it is moving.
            double spin = Tip * Math.Sqrt(gravity / size) * (bodies.Sum(body => body.Velocity.X * body.Rigidbody.mass) >= 0 ? -1 : 1);
            foreach (DebrisBody body in bodies)
            {
                if (tips && size > 0) (body.Velocity, body.Spin) = (body.Velocity + (body.Center - center).Perpendicular * spin, body.Spin + spin);
                if (!body.Transform.TryGetComponent(out HingeJoint2D hinge)) continue;
                // A motor that tries to hold a hinge still acts as friction.
                hinge.motor = new JointMotor2D { motorSpeed = 0, maxMotorTorque = (float)(Friction * body.Rigidbody.mass * gravity * Math.Sqrt(body.Area)) };
                hinge.useMotor = true;
            }
        }

        /// <summary>Puts the bodies to sleep once they have nearly stopped. A push or a contact wakes them.</summary>
        public void Advance(double seconds)
        {
            if ((waited += seconds) < RestSeconds) return;
            waited = 0;
            bool isAtRest = Physics2D.gravity.magnitude > 0;
            for (int at = 0; at < bodies.Count; at++)
            {
                DebrisBody body = bodies[at];
                // The speed counts too, or a push that came just now would be lost.
                if (body.Rigidbody != null && Math.Max((body.Center - lastCenters[at]).Length, body.Velocity.Length * Time.fixedDeltaTime) >= RestDistance * size)
                    isAtRest = false;
                lastCenters[at] = body.Center;
            }
            foreach (DebrisBody body in bodies)
                if (isAtRest && body.Rigidbody != null) body.Rigidbody.Sleep();
        }
    }
}
