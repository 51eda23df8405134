using System;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Forja
{
    /// <summary>Reads an object as the variant that its fields show it to be.</summary>
    internal abstract class UnionReader<TUnion> : JsonConverter
        where TUnion : class
    {
        public override bool CanWrite => false;

        public override bool CanConvert(Type objectType) => typeof(TUnion).IsAssignableFrom(objectType);

        public override object? ReadJson(
            JsonReader reader, Type objectType, object? existingValue, JsonSerializer serializer)
        {
            if (reader.TokenType == JsonToken.Null)
            {
                return null;
            }
            var json = JObject.Load(reader);
            TUnion variant = VariantOf(json);
            if (!objectType.IsInstanceOfType(variant))
            {
                throw new JsonSerializationException($"The object is not a {objectType.Name}.");
            }
            serializer.Populate(json.CreateReader(), variant);
            return variant;
        }

        public override void WriteJson(JsonWriter writer, object? value, JsonSerializer serializer) =>
            throw new NotSupportedException();

        protected abstract TUnion VariantOf(JObject json);
    }
}
