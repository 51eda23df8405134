import 'dart:math';

final _secure = Random.secure();

/// 128 random bits in 32 hex digits, for a key, a seed or a secret.
String randomToken() => [for (var i = 0; i < 32; i++) _secure.nextInt(16).toRadixString(16)].join();

/// Between half of [delay] and all of it, so that clients do not come back together after an outage.
Duration jittered(Duration delay) => delay * (0.5 + _secure.nextDouble() / 2);
