using System.IO;

namespace Forja
{
    /// <summary>
    /// What the client keeps across restarts. Give each backend its own, and let one client use it at a time.
    /// A name has only letters, digits and hyphens.
    /// </summary>
    public interface IStorage
    {
        /// <returns>Null if nothing is stored under the name.</returns>
        string? Read(string name);

        /// <summary>Replaces the value whole, and returns only once it would survive a crash.</summary>
        void Write(string name, string value);

        void Delete(string name);
    }

    /// <summary>One file for each name. It encrypts nothing, so choose a folder that only the game can read.</summary>
    public sealed class FileStorage : IStorage
    {
        private readonly string folder;

        public FileStorage(string folder)
        {
            this.folder = Directory.CreateDirectory(folder).FullName;
        }

        public string? Read(string name) => File.Exists(PathOf(name)) ? File.ReadAllText(PathOf(name)) : null;

        public void Write(string name, string value)
        {
            string draft = PathOf(name) + ".new";
            using (FileStream file = File.Create(draft))
            {
                file.Write(Hashing.Utf8(value));
                file.Flush(flushToDisk: true);
            }
            if (File.Exists(PathOf(name)))
            {
                File.Replace(draft, PathOf(name), destinationBackupFileName: null);
            }
            else
            {
                File.Move(draft, PathOf(name));
            }
        }

        public void Delete(string name) => File.Delete(PathOf(name));

        private string PathOf(string name) => Path.Combine(folder, name);
    }
}
