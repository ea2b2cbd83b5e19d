using System;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.Rendering;

namespace Posekiln.Unity
{
    /// <summary>
    /// Plays a pack straight from its pieces, with the skeleton's origin at its own position. It has the members of
    /// Player, with points in the world. This file holds its clock and its library.
    /// </summary>
    [RequireComponent(typeof(SortingGroup))]
    [DefaultExecutionOrder(1000)] // It draws after the game's own LateUpdate.
    public sealed partial class PosekilnFigure : Shatterable
    {
        [Tooltip("The clip that it begins with. Empty: it stands on the pack's first frame.")]
        public string clip;

        [Tooltip("Whether that clip loops.")]
        public bool loop = true;

        [Tooltip("1 is as animated, 0 pauses, and below 0 plays backwards.")]
        public float speed = 1;

        [Tooltip("Plays on whatever Time.timeScale is, as in a pause menu.")]
        public bool unscaledTime;

        [Tooltip("Each of the animator's events, even on a frame that is skipped.")]
        public UnityEvent<FrameEvent> eventReached = new UnityEvent<FrameEvent>();

        [Tooltip("Layer 0's clip does not loop, and has come to its end.")]
        public UnityEvent finished = new UnityEvent();

        [Tooltip("The same on any layer, with the clip's name and the layer.")]
        public UnityEvent<string, int> completed = new UnityEvent<string, int>();

        [Tooltip("A loop has come round. It gives the clip's name and its layer.")]
        public UnityEvent<string, int> looped = new UnityEvent<string, int>();

        [SerializeField, Tooltip("Blends between frames. Off, it steps as a sprite sheet does.")]
        bool smooth = true;

        Player player;
        PartLibrary held;
        PendingPackRequest pending;

        /// <summary>
        /// The library's pack, dressed as the figure's character if it wears one.
        /// </summary>
        public override Pack Pack => player?.Pack.Undressed == base.Pack ? player.Pack : base.Pack;

        public bool Smooth
        {
            get => smooth;
            set => smooth = value;
        }

        public bool IsPlaying => Pose.IsPlaying;

        /// <summary>With Time, that of layer 0's newest clip.</summary>
        public string Animation => Pose.Animation;

        /// <summary>In seconds.</summary>
        public float Time => (float)Pose.Time;

        internal override Player Pose
        {
            get
            {
                if (player?.Pack != Pack) Begin();
                (player.Speed, player.Smooth) = (speed, smooth);
                if (wasEdited) ApplyInspector();
                ApplyAims();
                return player;
            }
        }

        /// <summary>Starts a clip.</summary>
        /// <param name="fade">The length of the cross-fade, in seconds.</param>
        /// <param name="layer">From 0 to 31. A layer above 0 changes only what its clip changes.</param>
        /// <param name="restart">False lets the clip go on if it is already playing.</param>
        /// <param name="frame">Where it starts. By default at its start or, backwards, at its end.</param>
        /// <param name="speed">On layer 0 it sets the figure's. On another it multiplies the figure's for this clip.</param>
        public void Play(string animation, bool loop = true, float fade = 0, int layer = 0, bool restart = true, int? frame = null, float? speed = null)
        {
            Pose.Play(animation, loop, fade, layer, restart, frame, speed);
            this.speed = (float)player.Speed;
        }

        /// <summary>Halts layer 0's clip where it is.</summary>
        public void Stop() => Pose.Stop(); // With no parameters, a UnityEvent can call it.

        /// <summary>Ends a layer above 0.</summary>
        public void Stop(int layer, float fade = 0) => Pose.Stop(layer, fade);

        /// <summary>Ends all layers and fades, and halts on one frame.</summary>
        public void ShowFrame(string animation, int index) => Pose.ShowFrame(animation, index);

        /// <summary>Moves layer 0's clip, with no events.</summary>
        public void Seek(float seconds) => Pose.Seek(seconds);

        public void Pause() => Pose.Pause();

        public void Resume() => Pose.Resume();

        /// <summary>Returns the newest clip of a layer, or null.</summary>
        public string AnimationOf(int layer) => Pose.AnimationOf(layer);

        /// <summary>
        /// Advances and draws it, for a game that disables the component to use its own clock.
        /// </summary>
        public void Advance(float seconds)
        {
            Pose.Advance(seconds);
            DrawIfChanged();
        }

        /// <summary>Takes on a saved character's outfit, shapes, colours and height. Its clip plays on. After a failure it stays as it was.</summary>
        public Task<CharacterPack> ShowCharacterAsync(PosekilnClient client, string owner, string id) =>
            (pending ??= new PendingPackRequest(Show)).Ask(() => client.GetCharacterPackAsync(owner, id));

        /// <summary>
        /// The same for an unsaved character. Call it on every change. It is dressed on the device:
        /// the catalogue, its rig's pack and each page are fetched only once.
        /// </summary>
        public Task<CharacterPack> ShowDraftAsync(PosekilnClient client, Character draft)
        {
            Character asNow = draft.Snapshot();
            return (pending ??= new PendingPackRequest(Show)).Ask(() => client.DressDraftAsync(asNow));
        }

        void Show(CharacterPack character)
        {
            if (this == null) return; // destroyed while it waited
            PartLibrary downloaded = PartLibrary.Downloaded(character);
            (library, skins) = (downloaded, Array.Empty<string>());
            try
            {
                DrawIfChanged(); // The meshes must let go of the old library's materials, which may be destroyed.
            }
            finally
            {
                downloaded.Unload();
            }
        }

        /// <summary>Switches to a new library. The clips keep playing if it has them.</summary>
        void Begin()
        {
            PartLibrary.Hold(ref held, library);
            bool goesOn = player?.SwitchTo(Pack) == true;
            if (player == null)
            {
                (player, wasEdited) = (new Player(Pack) { Speed = speed }, true);
                player.EventReached += reached => eventReached.Invoke(reached);
                player.Looped += (animation, layer) => looped.Invoke(animation, layer);
                player.Completed += (animation, layer) =>
                {
                    if (layer == 0) finished.Invoke();
                    completed.Invoke(animation, layer);
                };
            }
            else ForgetUnknownNames();
            FindKeptBones();
            if (!goesOn && !string.IsNullOrEmpty(clip)) player.Play(clip, loop);
        }

        // A clone shares its original's library, and may outlive it.
        void Awake() => PartLibrary.Hold(ref held, library);

        void Update()
        {
            if (library != null) Pose.Advance(unscaledTime ? UnityEngine.Time.unscaledDeltaTime : UnityEngine.Time.deltaTime);
        }

        void OnDestroy()
        {
            foreach (PieceMesh mesh in meshes)
                if (mesh != null) Destroy(mesh.gameObject);
            PartLibrary.Hold(ref held, null);
        }
    }
}
