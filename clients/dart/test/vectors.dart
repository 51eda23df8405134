import 'dart:convert';
import 'dart:io';

import 'package:crypto/crypto.dart';
import 'package:forja/forja.dart';
import 'package:forja/src/fairness/dice.dart';
import 'package:forja/src/log/ed25519.dart';
import 'package:forja/src/log/merkle.dart';

import 'support/harness.dart';

/// Tests 1 to 3 of RFC 8032, section 7.1: a key, a message and its signature.
final _signed = [
  (
    'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a',
    '',
    'e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155'
        '5fb8821590a33bacc61e39701cf9b46bd25bf5f0595bbe24655141438e7a100b',
  ),
  (
    '3d4017c3e843895a92b70aa74d1b7ebc9c982ccf2ec4968cc0cd55f12af4660c',
    '72',
    '92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da'
        '085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00',
  ),
  (
    'fc51cd8e6218a1a38da47ed00230f0580816ed13ba3303ac5deb911548908025',
    'af82',
    '6291d657deec24024827e69c3abe01a30ce548a284743a445e3680d7db5ac3ac'
        '18ff9b538d16f290ae67f760984dc6594a7c15e9716ed28dc027beceea1ec40a',
  ),
].map((vector) => (_bytes(vector.$1), _bytes(vector.$2), _bytes(vector.$3)));

List<int> _bytes(String hex) => [
  for (var at = 0; at < hex.length; at += 2) int.parse(hex.substring(at, at + 2), radix: 16),
];

/// Reads a file that lies beside rolls.json.
List<Json> _vectors(String name) {
  final rolls = Platform.environment['FORJA_ROLL_VECTORS'];
  final file = rolls == null ? null : File.fromUri(Uri.file(rolls).resolve(name));
  if (file == null || !file.existsSync()) throw Skipped('$name is absent');
  final vectors = (jsonDecode(file.readAsStringSync()) as List<Object?>).cast<Json>();
  expect(vectors.isEmpty, false);
  return vectors;
}

void vectorTests() {
  test('the dice give the draws in the documentation', () {
    final dice = Dice('ab' * 32, 'forja', 3);
    expect(List.generate(6, (_) => dice.below(100000)), [48420, 6604, 63741, 50361, 73174, 35974]);
  });

  test('the dice reproduce rolls.json', () {
    for (final roll in _vectors('rolls.json')) {
      final serverSeed = roll['serverSeed'] as String;
      final (clientSeed, nonce) = (roll['clientSeed'] as String, roll['nonce'] as int);
      expect(sha256Hex(serverSeed), roll['serverSeedHash']);
      expect('${Digest(Dice.streamKey(serverSeed, clientSeed, nonce))}', roll['streamKey']);
      final dice = Dice(serverSeed, clientSeed, nonce);
      for (final draw in (roll['draws'] as List<Object?>).cast<Json>()) {
        expect('${dice.belowBig(BigInt.parse(draw['below'] as String))}', draw['result']);
      }
    }
  });

  test('Merkle paths are judged as in inclusion.json', () {
    for (final vector in _vectors('transparency/inclusion.json')) {
      final path = (vector['proof'] as List<Object?>? ?? []).cast<String>().map(base64.decode);
      final root = rootOf(
        base64.decode(vector['leafHash'] as String),
        (vector['leafIdx'] as num).toInt(),
        (vector['treeSize'] as num).toInt(),
        [...path],
      );
      final isAccepted = root != null && base64.encode(root) == vector['root'];
      expect([vector['file'], !isAccepted], [vector['file'], vector['wantErr']]);
    }
  });

  test("Ed25519 accepts RFC 8032's signatures", () {
    for (final (key, message, signature) in _signed) {
      expect(verifyEd25519(key, message, signature), true);
    }
  });

  test('Ed25519 rejects a change to any byte, or to a length', () {
    final (key, message, signature) = _signed.last;
    Iterable<List<int>> spoilt(List<int> bytes) => [
      for (var at = 0; at < bytes.length; at++) [...bytes]..[at] ^= 1 << at % 8,
      bytes.sublist(1),
      [...bytes, 0],
    ];
    expect(spoilt(key).any((key) => verifyEd25519(key, message, signature)), false);
    expect(spoilt(message).any((message) => verifyEd25519(key, message, signature)), false);
    expect(spoilt(signature).any((signature) => verifyEd25519(key, message, signature)), false);
  });

  test("Ed25519 rejects a signature with the group's order added", () {
    final (key, message, signature) = _signed.first;
    final order = _bytes('edd3f55c1a631258d69cf7a2def9de14${'00' * 15}10');
    var carry = 0;
    final sum = [
      for (var at = 0; at < 32; at++) (carry = (carry >> 8) + signature[32 + at] + order[at]) & 255,
    ];
    expect(verifyEd25519(key, message, [...signature.take(32), ...sum]), false);
  });

  test('Ed25519 rejects the key that would accept any message', () {
    final neutral = [1, ...List.filled(31, 0)];
    expect(verifyEd25519(neutral, [7], [...neutral, ...List.filled(32, 0)]), false);
  });
}
