using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Forja.Tests")]
