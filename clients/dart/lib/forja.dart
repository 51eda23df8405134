/// A client for Forja. Import it with a prefix beside Flutter, which also has a `Hero` and a `Stack`.
library;

export 'src/call.dart' show Call, Endpoint, Reply, Roll, TokenUse, Write;
export 'src/client.dart';
export 'src/failures.dart';
export 'src/fairness/dice.dart' show Dice;
export 'src/fairness/evidence.dart';
export 'src/generated/models.dart';
export 'src/generated/routes.dart';
export 'src/intents.dart' show PendingIntent;
export 'src/log/note.dart' show LogKey;
export 'src/log/receipt.dart';
export 'src/model.dart' show Json, Model;
export 'src/storage.dart' show MemoryStorage, Storage;
export 'src/transport.dart';
