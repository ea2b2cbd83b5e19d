using UnityEngine;

namespace Posekiln.Unity
{
    /// <summary>Keeps a LocalSave in PlayerPrefs. Use it on the main thread.</summary>
    public sealed class PlayerPrefsStorage : ISaveStorage
    {
        public string GetItem(string key) => PlayerPrefs.GetString(key, "");

        public void SetItem(string key, string text)
        {
            PlayerPrefs.SetString(key, text);
            PlayerPrefs.Save(); // By itself Unity writes only when the game quits normally.
        }
    }
}
