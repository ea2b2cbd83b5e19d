#nullable enable
namespace Posekiln
{
    /// <summary>Where a LocalSave is stored. In Unity, use PlayerPrefsStorage.</summary>
    public interface ISaveStorage
    {
        /// <summary>Returns null or "" if there is none.</summary>
        string? GetItem(string key);

        /// <summary>When it returns, the text must be on the device.</summary>
        void SetItem(string key, string text);
    }
}
