using System;
using System.Collections.Generic;
using UnityEngine;
using static Posekiln.PosekilnException;

namespace Posekiln.Unity
{
    /// <summary>Finds the moment of a clip that a sheet's sprite shows. The sheet may have another rate than the pack.</summary>
    internal static class SpriteTime
    {
        // In frames. An Animator's time is a float.
        const double Slack = 0.01;

        static readonly List<AnimatorClipInfo> Playing = new List<AnimatorClipInfo>();

        /// <param name="number">The one in the sprite's name.</param>
        /// <param name="fps">The sheet's rate, or 0 if only an Animator can tell.</param>
        /// <param name="layout">What the build stored of the sheet, if anything.</param>
        public static (double Seconds, bool Loops) Of(Pack pack, Clip clip, long number, double fps, SheetLayout layout, Component character)
        {
            long index = number - (layout?.FirstNumber ?? pack.Rig.FirstFrameNumber);
            Animator animator = character.GetComponentInParent<Animator>();
            AnimationClip played = PlayedBy(animator);
            if (fps == 0 && played != null && index > 0)
            {
                double progress = animator.GetCurrentAnimatorStateInfo(0).normalizedTime;
                progress = played.isLooping ? progress - Math.Floor(progress) : Math.Clamp(progress, 0, 1);
                // An Animator on a parent may be playing something else than these sprites.
                fps = FpsOf(played, progress, index, clip, pack.Rig.Fps)
                    ?? (animator.gameObject == character.gameObject ? throw Mismatch(played, clip, pack) : 0);
            }
            if (fps == 0) fps = pack.Rig.Fps;
            double frameCount = layout?.FrameCount > 0 ? layout.FrameCount : Math.Floor(clip.length / pack.Rig.Fps * fps + Slack) + 1;
            if (index < 0 || index >= frameCount)
                throw new PosekilnException("FRAME_OUT_OF_RANGE",
                    $"The sprite is frame {index} of {Quoted(clip.Animation)}, which has frames 0 to {frameCount - 1} at {fps} a second. "
                    + "If the sheet has another rate, set sheetFps, or give the sheet to posekiln build --sheet.");
            return (index / fps, played != null && played.isLooping);
        }

        static AnimationClip PlayedBy(Animator animator)
        {
            if (animator == null || !animator.isActiveAndEnabled || animator.runtimeAnimatorController == null) return null;
            animator.GetCurrentAnimatorClipInfo(0, Playing);
            return Playing.Count > 0 ? Playing[0].clip : null;
        }

        /// <summary>
        /// A player build cannot list a clip's sprites. So this infers how many there are from
        /// which sprite shows at this point of the clip. It returns null if that does not determine
        /// the rate.
        /// </summary>
        static double? FpsOf(AnimationClip played, double progress, long index, Clip clip, double packFps)
        {
            bool Fits(double count) => progress * count >= index - Slack && progress * count <= index + 1 + Slack;
            double samples = Math.Round(played.length * played.frameRate);
            bool isAsLong = Math.Abs(played.length - clip.Duration) * played.frameRate <= 1 + Slack;
            if (samples == clip.FrameCount || samples == clip.LoopFrameCount) return Fits(samples) ? packFps : null;
            if (isAsLong && Fits(samples)) return played.frameRate;
            // A clip can play only some of the sprites, or hold each for several samples.
            if (!isAsLong && Math.Abs(played.frameRate - packFps) < Slack) return packFps;
            return !Fits(samples) && (Fits(clip.FrameCount) || Fits(clip.LoopFrameCount)) ? packFps : null;
        }

        static PosekilnException Mismatch(AnimationClip played, Clip clip, Pack pack) => new PosekilnException("FRAME_OUT_OF_RANGE",
            $"The Animator's clip {Quoted(played.name)} has {Math.Round(played.length * played.frameRate)} samples at {played.frameRate} a second, "
            + $"and the pack's {Quoted(clip.Animation)} has {clip.FrameCount} frames at {pack.Rig.Fps}, so the sprite's moment is unknown. "
            + "Set sheetFps, or give the sheet to posekiln build --sheet.");
    }
}
