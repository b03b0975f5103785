package dev.trefoil.lab.maimut;

import dev.trefoil.lab.counting.Equation;
import dev.trefoil.support.Bounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * The paper's network: inputs p, a and b over 2^P, dense hidden layers that narrow from 512 units
 * to 8, one sigmoid output, and the mean squared logarithmic error as its loss. The paper names no
 * hidden activation or optimiser; these are ReLU and Adam. A seed gives the same weights on every
 * machine.
 */
public final class NeuralNetwork implements OrderEstimator {
  /** The most hidden layers. */
  public static final int MAX_LAYERS = 15;

  private static final int WIDEST = 512;
  private static final int NARROWEST = 8;
  private static final int BATCH = 64;
  private static final double RATE = 0.001;

  private final List<DenseLayer> layers = new ArrayList<>();
  private final Random random;
  private int steps;

  /** Makes an untrained network. */
  public NeuralNetwork(int hiddenLayers, long seed) {
    random = new Random(seed);
    int inputs = 3;
    for (int units : widths(hiddenLayers)) {
      layers.add(new DenseLayer(inputs, units, random));
      inputs = units;
    }
    layers.add(new DenseLayer(inputs, 1, random));
  }

  /** Returns the hidden layers' sizes, which fall by a constant ratio: a half for seven layers. */
  public static List<Integer> widths(int hiddenLayers) {
    Bounds.within("the number of layers", hiddenLayers, 1, MAX_LAYERS);
    List<Integer> widths = new ArrayList<>(List.of(WIDEST));
    for (int i = 1; i < hiddenLayers; i++) {
      double share = StrictMath.pow((double) NARROWEST / WIDEST, i / (hiddenLayers - 1.0));
      widths.add((int) Math.round(WIDEST * share));
    }
    return widths;
  }

  /** Returns the number of weights and biases. */
  public int parameters() {
    return layers.stream().mapToInt(DenseLayer::parameters).sum();
  }

  @Override
  public double position(Equation curve) {
    return sigmoid(activations(curve).get(layers.size())[0]);
  }

  /** Makes one pass over the samples in a fresh order, and runs {@code each} after every one. */
  public void train(List<CountedCurve> samples, Runnable each) {
    List<CountedCurve> shuffled = new ArrayList<>(samples);
    Collections.shuffle(shuffled, random);
    for (int from = 0; from < shuffled.size(); from += BATCH) {
      List<CountedCurve> batch = shuffled.subList(from, Math.min(shuffled.size(), from + BATCH));
      for (CountedCurve sample : batch) {
        propagateBack(sample, batch.size());
        each.run();
      }
      steps++;
      layers.forEach(layer -> layer.update(steps, RATE));
    }
  }

  private void propagateBack(CountedCurve sample, int batch) {
    List<float[]> values = activations(sample.curve());
    double guess = sigmoid(values.get(layers.size())[0]);
    double slope = 2 * sample.logarithmicError(guess) / (1 + guess) * guess * (1 - guess);
    float[] slopes = {(float) (slope / batch)};
    for (int i = layers.size() - 1; i >= 0; i--) {
      float[] in = values.get(i);
      slopes = layers.get(i).backward(in, slopes);
      for (int unit = 0; unit < in.length; unit++) {
        slopes[unit] = in[unit] > 0 ? slopes[unit] : 0;
      }
    }
  }

  /** Returns each layer's input, and last the output before its sigmoid. */
  private List<float[]> activations(Equation curve) {
    int bits = curve.p().bitLength();
    float[] values = {
      (float) Math.scalb(curve.p().doubleValue(), -bits),
      (float) Math.scalb(curve.a().doubleValue(), -bits),
      (float) Math.scalb(curve.b().doubleValue(), -bits)
    };
    List<float[]> all = new ArrayList<>(List.of(values));
    for (DenseLayer layer : layers) {
      values = layer.forward(values);
      for (int unit = 0; all.size() < layers.size() && unit < values.length; unit++) {
        values[unit] = Math.max(0, values[unit]);
      }
      all.add(values);
    }
    return all;
  }

  private static double sigmoid(float value) {
    return 1 / (1 + StrictMath.exp(-value));
  }
}
