/**
 * The card game FaceUp. Start at {@link FaceUpGame}, which plays a {@link FaceUpHand} of {@link FaceUpCard}s from a
 * {@link CardDealer}: these are the brief's four classes. This package is API, and nothing in it is null.
 *
 * <p>It compiles with plain {@code javac}, so it imports no library, not even an annotation, and is written in ASCII.
 */
package wellplayed.faceup;
