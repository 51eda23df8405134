import 'intents.dart';
import 'models.dart';
import 'play.dart';
import 'receipts.dart';
import 'rolls.dart';
import 'sessions.dart';
import 'support/harness.dart';
import 'vectors.dart';

Future<void> main(List<String> arguments) {
  vectorTests();
  modelTests();
  sessionTests();
  intentTests();
  playTests();
  rollTests();
  receiptTests();
  return runTests(arguments.join(' '));
}
