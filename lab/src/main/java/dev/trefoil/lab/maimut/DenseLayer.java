package dev.trefoil.lab.maimut;

import java.util.Arrays;
import java.util.Random;

/**
 * A dense layer without its activation, trained by Kingma and Ba's Adam. Every inner loop adds a
 * multiple of one array to another, which the JIT turns into SIMD code without reordering a sum.
 */
final class DenseLayer {
  private static final float MEAN_DECAY = 0.9f;
  private static final float SQUARE_DECAY = 0.999f;
  private static final float EPSILON = 1e-7f;

  /** Keeps the moments of an idle unit away from subnormal numbers, which are slow. */
  private static final float FLOOR = 1e-14f;

  private final int inputs;

  /** One row for each input, then the biases. */
  private final float[][] weights;

  private final float[][] transposed;
  private final float[][] gradients;
  private final float[][] means;
  private final float[][] squares;

  /** Draws the weights as Glorot and Bengio do. */
  DenseLayer(int inputs, int outputs, Random random) {
    this.inputs = inputs;
    weights = new float[inputs + 1][outputs];
    gradients = new float[inputs + 1][outputs];
    means = new float[inputs + 1][outputs];
    squares = new float[inputs + 1][outputs];
    transposed = new float[outputs][inputs];
    float limit = (float) Math.sqrt(6.0 / (inputs + outputs));
    for (int i = 0; i < inputs; i++) {
      for (int o = 0; o < outputs; o++) {
        weights[i][o] = limit * (2 * random.nextFloat() - 1);
      }
    }
    transpose();
  }

  int parameters() {
    return weights.length * transposed.length;
  }

  float[] forward(float[] in) {
    float[] out = weights[inputs].clone();
    for (int i = 0; i < inputs; i++) {
      addMultiple(out, in[i], weights[i]);
    }
    return out;
  }

  /** Takes the loss's slope at each output, adds up the gradient, and returns it at each input. */
  float[] backward(float[] in, float[] slopes) {
    for (int i = 0; i <= inputs; i++) {
      addMultiple(gradients[i], i < inputs ? in[i] : 1, slopes);
    }
    float[] earlier = new float[inputs];
    for (int o = 0; o < slopes.length; o++) {
      addMultiple(earlier, slopes[o], transposed[o]);
    }
    return earlier;
  }

  /** Takes one step, numbered from 1, against the gradient gathered since the last. */
  void update(int step, double rate) {
    double unbias =
        Math.sqrt(1 - StrictMath.pow(SQUARE_DECAY, step)) / (1 - StrictMath.pow(MEAN_DECAY, step));
    for (int i = 0; i <= inputs; i++) {
      adam(weights[i], gradients[i], means[i], squares[i], (float) (rate * unbias));
      Arrays.fill(gradients[i], 0);
    }
    transpose();
  }

  private static void adam(float[] row, float[] slopes, float[] mean, float[] square, float rate) {
    for (int o = 0; o < row.length; o++) {
      mean[o] = MEAN_DECAY * mean[o] + (1 - MEAN_DECAY) * (slopes[o] + FLOOR);
    }
    for (int o = 0; o < row.length; o++) {
      float slope = slopes[o] + FLOOR;
      square[o] = SQUARE_DECAY * square[o] + (1 - SQUARE_DECAY) * slope * slope;
    }
    for (int o = 0; o < row.length; o++) {
      row[o] -= rate * mean[o] / ((float) Math.sqrt(square[o]) + EPSILON);
    }
  }

  private void transpose() {
    for (int o = 0; o < transposed.length; o++) {
      for (int i = 0; i < inputs; i++) {
        transposed[o][i] = weights[i][o];
      }
    }
  }

  private static void addMultiple(float[] sum, float factor, float[] row) {
    if (factor != 0) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] += factor * row[i];
      }
    }
  }
}
