/// Runs tasks one at a time, in the order that they were given.
final class Turns {
  Future<void> _last = Future.value();

  Future<T> take<T>(Future<T> Function() task) {
    final result = _last.then((_) => task());
    _last = result.then<void>((_) {}, onError: (Object _) {});
    return result;
  }
}
