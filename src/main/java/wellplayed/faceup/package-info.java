/**
 * The card game FaceUp: the brief's four classes, and two helpers. This package is API, and nothing in it is null.
 *
 * <p>It compiles with plain {@code javac}, so it imports no library, not even an annotation, and is written in ASCII.
 */
package wellplayed.faceup;
