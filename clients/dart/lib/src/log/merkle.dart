/// The hashes of RFC 6962's tree.
library;

import 'package:crypto/crypto.dart';

List<int> leafHash(List<int> leaf) => sha256.convert([0, ...leaf]).bytes;

/// The root that [path] leads to from leaf [index] of [size], or null if it is no such path.
List<int>? rootOf(List<int> leafHash, int index, int size, List<List<int>> path) {
  if (index < 0 || index >= size) return null;
  if ([leafHash, ...path].any((hash) => hash.length != 32)) return null;
  final siblings = path.iterator;
  var hash = leafHash;
  for (var (node, last) = (index, size - 1); last > 0; node ~/= 2, last ~/= 2) {
    // The last node of a level may have no sibling, and then rises as it is.
    if (node == last && node.isEven) continue;
    if (!siblings.moveNext()) return null;
    final (left, right) = node.isOdd ? (siblings.current, hash) : (hash, siblings.current);
    hash = sha256.convert([1, ...left, ...right]).bytes;
  }
  return siblings.moveNext() ? null : hash;
}
