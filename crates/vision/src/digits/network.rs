//! Runs a small convolutional network. `training/networks.py` describes the two, and writes their files.

use glam::Vec3;

use crate::plane::{Image, Plane};

/// So many channels, for so many pixels, are summed at once. That fills the vector registers.
const LANES: usize = 8;
const PIXELS: usize = 4;

/// Pixels in reading order, each with a value for every channel.
pub struct Features {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

pub struct Network(Vec<Layer>);

struct Layer {
    kernel: usize,
    stride: usize,
    dilation: usize,
    slope_below_zero: f32,
    groups: Vec<Group>,
}

/// Some of a layer's channels, with a weight for each value that the kernel covers.
struct Group {
    biases: [f32; LANES],
    weights: Vec<[f32; LANES]>,
}

impl Network {
    pub fn new(mut file: &[u8]) -> Self {
        let mut layers = Vec::new();
        while let Some((shape, rest)) = file.split_first_chunk() {
            let [inputs, outputs, kernel, stride, dilation] = shape.map(usize::from);
            let (numbers, rest) = rest.split_at(outputs * 8);
            let (weights, rest) = rest.split_at(kernel * kernel * inputs * outputs);
            let number = |at: usize| f32::from_le_bytes(numbers.as_chunks().0[at]);
            let group = |first: usize| {
                let scaled = |row: &[u8], at: usize| f32::from(row[at] as i8) * number(2 * at);
                let lanes = |row| std::array::from_fn(|lane| scaled(row, first + lane));
                Group {
                    biases: std::array::from_fn(|lane| number(2 * (first + lane) + 1)),
                    weights: weights.chunks(outputs).map(lanes).collect(),
                }
            };
            let groups = (0..outputs).step_by(LANES).map(group).collect();
            // The first keeps magnitudes, so that light on dark looks as dark on light does.
            let slope_below_zero = match (layers.is_empty(), rest.is_empty()) {
                (true, _) => -1.0,
                (_, true) => 1.0,
                _ => 0.0,
            };
            layers.push(Layer { kernel, stride, dilation, slope_below_zero, groups });
            file = rest;
        }
        Self(layers)
    }

    pub fn run(&self, image: &Image) -> Features {
        let values = contrast(image).values.iter().flat_map(Vec3::to_array).collect();
        let input = Features { width: image.width, height: image.height, channels: 3, values };
        self.0.iter().fold(input, |features, layer| layer.apply(&features))
    }
}

/// Each colour's difference from those round it, over the usual difference there. A number in
/// shadow, or a faint one, then looks like any other.
fn contrast(image: &Image) -> Image {
    let (width, height, around) = (image.width, image.height, image.smoothed(8));
    let detail = Plane::from_fn(width, height, |x, y| image.get(x, y) - around.get(x, y));
    let energy = Plane::from_fn(width, height, |x, y| detail.get(x, y).length_squared() / 3.0);
    let energy = energy.smoothed(8);
    Plane::from_fn(width, height, |x, y| detail.get(x, y) / (energy.get(x, y).abs().sqrt() + 0.02))
}

impl Layer {
    // Every browser that the page runs in has these instructions.
    #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
    fn apply(&self, input: &Features) -> Features {
        let spare = 1 - self.kernel % 2;
        let [width, height] =
            [input.width, input.height].map(|side| (side - spare).div_ceil(self.stride));
        let channels = self.groups.len() * LANES;
        let mut values = vec![0.0; (width * height).next_multiple_of(PIXELS) * channels];
        let mut covered = [(); PIXELS].map(|()| vec![0.0; self.groups[0].weights.len()]);
        for (batch, outputs) in values.chunks_exact_mut(PIXELS * channels).enumerate() {
            for (pixel, covered) in (batch * PIXELS..).zip(&mut covered) {
                self.gather(input, [pixel % width, pixel / width], covered);
            }
            for (index, group) in self.groups.iter().enumerate() {
                let mut sums = [group.biases; PIXELS];
                let [a, b, c, d] = &covered;
                for ((((weights, a), b), c), d) in group.weights.iter().zip(a).zip(b).zip(c).zip(d)
                {
                    for (sums, value) in sums.iter_mut().zip([a, b, c, d]) {
                        (0..LANES).for_each(|lane| sums[lane] += weights[lane] * value);
                    }
                }
                for (output, sums) in outputs.chunks_exact_mut(channels).zip(sums) {
                    output.as_chunks_mut().0[index] = sums;
                }
            }
        }
        for value in &mut values {
            *value *= if *value < 0.0 { self.slope_below_zero } else { 1.0 };
        }
        Features { width, height, channels, values }
    }

    /// The values under the kernel for one pixel of the output. Outside the input they are 0.
    #[inline(always)]
    fn gather(&self, input: &Features, pixel: [usize; 2], covered: &mut [f32]) {
        let padding = (self.kernel - 1) / 2 * self.dilation;
        let [left, top] = pixel.map(|at| (at * self.stride).wrapping_sub(padding));
        let is_in_one_piece =
            self.dilation == 1 && left < input.width.saturating_sub(self.kernel - 1);
        let taken = input.channels * if is_in_one_piece { self.kernel } else { 1 };
        for (row, covered) in covered.chunks_exact_mut(self.kernel * input.channels).enumerate() {
            for (column, covered) in covered.chunks_exact_mut(taken).enumerate() {
                let x = left.wrapping_add(column * self.dilation);
                let y = top.wrapping_add(row * self.dilation);
                if x < input.width && y < input.height {
                    let from = (y * input.width + x) * input.channels;
                    covered.copy_from_slice(&input.values[from..from + taken]);
                } else {
                    covered.fill(0.0);
                }
            }
        }
    }
}

/// A network's answer to a yes-or-no question, as a probability.
pub fn chance(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}
