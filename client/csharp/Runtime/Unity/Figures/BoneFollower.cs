using UnityEngine;
using UnityEngine.Rendering;

namespace Posekiln.Unity
{
    /// <summary>
    /// Put it on a direct child of a figure. That child then follows a bone, is drawn among the
    /// figure's slots, and is inactive while the bone is severed.
    /// </summary>
    [RequireComponent(typeof(SortingGroup))]
    public sealed class BoneFollower : MonoBehaviour
    {
        [SerializeField, Tooltip("Empty: the slot's bone.")]
        string bone;

        [SerializeField, Tooltip("It is drawn just in front of this slot. Empty: in front of all.")]
        string slot;

        // PosekilnFigure.Attach made it, so it is destroyed once it holds nothing.
        [SerializeField, HideInInspector] internal bool isFromAttach;

        (Pack Pack, int Bone, int Slot) found;
        bool isHidden;

        /// <summary>Its slot's place in the current draw order.</summary>
        internal int Place { get; set; }

        internal int SortingOrder
        {
            set => GetComponent<SortingGroup>().sortingOrder = value;
        }

        /// <summary>Changes what it follows.</summary>
        public void Follow(string bone, string slot = null)
        {
            (this.bone, this.slot, found) = (bone, slot, default);
            Register();
        }

        /// <summary>Returns the indexes of a bone and a slot. The slot's is -1 if there is none.</summary>
        internal static (int Bone, int Slot) Find(Pack pack, string bone, string slot)
        {
            pack.RequireBones("carry an object");
            int slotIndex = string.IsNullOrEmpty(slot) ? -1 : pack.Rig.SlotNamed(slot);
            if (!string.IsNullOrEmpty(bone)) return (pack.Rig.BoneNamed(bone), slotIndex);
            foreach (Part part in pack.Rig.Parts)
                if (part.Slot == slot) return (part.Bone, slotIndex);
            throw new PosekilnException("INVALID_REQUEST", "An attached object needs a bone, or a slot that has an attachment.");
        }

        internal (int Bone, int Slot) IndexesIn(Pack pack)
        {
            if (found.Pack != pack) ((found.Bone, found.Slot), found.Pack) = (Find(pack, bone, slot), pack);
            return (found.Bone, found.Slot);
        }

        /// <summary>Returns whether the figure should go on moving it.</summary>
        internal bool StaysOn(PosekilnFigure figure)
        {
            bool isEmpty = isFromAttach && transform.childCount == 0;
            if (isEmpty) Destroy(gameObject);
            return !isEmpty && enabled && transform.parent == figure.transform && !(string.IsNullOrEmpty(bone) && string.IsNullOrEmpty(slot));
        }

        internal void Show(in Matrix local, bool hasBone)
        {
            var (rotation, scaleX, scaleY, _) = local.Decompose();
            transform.localPosition = new Vector3((float)local.Origin.X, (float)local.Origin.Y, transform.localPosition.z);
            (transform.localRotation, transform.localScale) = (Conversions.Turn(rotation), new Vector3((float)scaleX, (float)scaleY, 1));
            if (isHidden != hasBone) return;
            isHidden = !hasBone;
            gameObject.SetActive(hasBone);
        }

        void Register()
        {
            if (transform.parent != null && transform.parent.TryGetComponent(out PosekilnFigure figure)) figure.AddFollower(this);
        }

        void OnEnable() => Register();

        void OnTransformParentChanged() => Register();

        void OnValidate() => found = default;
    }
}
