//! Makes pictures of puzzles: cut and shuffled, then given gutters, tilt, uneven light, blur and JPEG noise.

use glam::{Vec2, Vec3, vec2};
use vision::{Grid, Image, Picture, Plane, Projection, SQUARE};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;

use super::art::{self, Dice};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taken {
    Photo,
    Screenshot,
    /// A screenshot, cut to the board.
    Crop,
}

/// Lengths are in cells.
#[derive(Clone)]
pub struct Toy {
    pub art: Image,
    pub width: usize,
    pub height: usize,
    /// The home of the piece in each cell.
    pub homes: Vec<usize>,
    pub blank: Option<usize>,
    /// A piece's width over its height.
    pub aspect: f32,
    gutter: f32,
    /// Whether the gutter hides a piece's rim, or the piece is drawn smaller.
    hides_rim: bool,
    frame: f32,
    paint: Vec3,
    /// Without a colour of its own, the gutter is only a faint shadow.
    groove: Option<Vec3>,
    floor: Vec3,
}

impl Toy {
    pub fn new(dice: &mut Dice, art: Image, width: usize, height: usize) -> Self {
        let (cells, paint) = (width * height, dice.colour(0.05, 0.9));
        let blank_home = if dice.below(2) == 0 { cells - 1 } else { dice.below(cells) };
        let mut toy = Self {
            art,
            width,
            height,
            homes: (0..cells).collect(),
            blank: Some(blank_home),
            aspect: 1.0,
            gutter: [0.0, 0.02, dice.between(0.02, 0.06), dice.between(0.04, 0.12)][dice.below(4)],
            hides_rim: dice.below(2) == 0,
            frame: dice.between(0.05, 0.45),
            paint,
            groove: [Some(paint * 0.25), Some(paint), None][dice.below(3)],
            floor: paint * dice.between(0.3, 1.0),
        };
        toy.shuffle(dice);
        toy
    }

    pub fn shuffle(&mut self, dice: &mut Dice) {
        let blank_home = self.blank_home();
        (1..self.homes.len()).for_each(|cell| self.homes.swap(cell, dice.below(cell + 1)));
        self.blank = self.homes.iter().position(|&home| home == blank_home);
    }

    pub fn blank_home(&self) -> usize {
        self.homes[self.blank.unwrap()]
    }

    /// Either the toy itself, or the whole picture as on its box.
    pub fn finished(&self, dice: &mut Dice) -> Self {
        let (homes, blank) = ((0..self.homes.len()).collect(), Some(self.blank_home()));
        let toy = Self { homes, blank, ..self.clone() };
        if dice.below(2) == 0 { toy } else { Self { blank: None, gutter: 0.0, ..toy } }
    }

    fn cells(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    /// The clean picture at a point within a piece.
    pub fn face(&self, home: usize, within: Vec2) -> Vec3 {
        let corner = vec2((home % self.width) as f32, (home / self.width) as f32);
        self.art.at((corner + within) / self.cells() * self.art.extent())
    }

    /// Whether two pieces of the clean picture are within 8 of 255, by the root of the mean square.
    pub fn look_alike(&self, one: usize, other: usize) -> bool {
        let points = (0..256).map(|at| (vec2((at % 16) as f32, (at / 16) as f32) + 1.5) / 18.0);
        let apart =
            points.map(|at| self.face(one, at).distance_squared(self.face(other, at)) / 3.0);
        (apart.sum::<f32>() / 256.0).sqrt() < 8.0 / 255.0
    }

    /// The cells whose pieces these homes get wrong. The blank looks like no piece.
    pub fn mistakes(&self, homes: &[usize]) -> Vec<usize> {
        let is_right = |cell: usize| {
            let (found, real) = (homes[cell], self.homes[cell]);
            found == real || (Some(cell) != self.blank && self.look_alike(found, real))
        };
        (0..homes.len()).filter(|&cell| !is_right(cell)).collect()
    }

    fn colour(&self, point: Vec2) -> Option<Vec3> {
        let outside = (-point).max(point - self.cells()).max_element();
        if outside >= 0.0 {
            let is_bevel = (0.2..0.35).contains(&(outside / self.frame));
            return (outside < self.frame)
                .then_some(self.paint * if is_bevel { 0.75 } else { 1.0 });
        }
        let (cell, within) = (point.y as usize * self.width + point.x as usize, point.fract());
        let drawn = (within - 0.5) / (1.0 - self.gutter) + 0.5;
        Some(match () {
            _ if Some(cell) == self.blank => self.floor * (0.7 + 2.0 * within.y).min(1.0),
            _ if (drawn - 0.5).abs().max_element() > 0.5 => match self.groove {
                Some(colour) => colour,
                None => self.face(self.homes[cell], within) * 0.8,
            },
            _ => self.face(self.homes[cell], if self.hides_rim { within } else { drawn }),
        })
    }

    /// A picture, and where the board truly is in it.
    pub fn take(&self, dice: &mut Dice, taken: Taken) -> (Picture, Grid) {
        let is_photo = taken == Taken::Photo;
        let mut extent = [vec2(720.0, 540.0), vec2(540.0, 720.0)][dice.below(2)];
        let least = if is_photo { 0.5 } else { 0.35 };
        let shape = self.cells() * vec2(self.aspect, 1.0);
        let mut span = shape / shape.max_element() * 540.0 * dice.between(least, 0.75);
        let mut centre = extent / 2.0 + (extent - span) * dice.point(-0.15, 0.15);
        if taken == Taken::Crop {
            span = span.round();
            (extent, centre) = (span, span / 2.0);
        }
        let shaky = f32::from(is_photo);
        let (turn, lean) =
            (Vec2::from_angle(dice.between(-0.2, 0.2) * shaky), dice.point(-0.25, 0.25) * shaky);
        let corners = SQUARE.map(|corner| {
            let away = (corner - 0.5) * (1.0 - 2.0 * lean * lean);
            centre + turn.rotate(away * span / (1.0 + away.dot(lean)))
        });
        let (to_board, behind) = (Projection::onto(corners).inverse(), backdrop(dice, taken));
        let (slope, dip) = (dice.point(-0.45, 0.45) * shaky, dice.between(0.0, 0.6) * shaky);
        let (tint, shade) =
            (1.0 + (dice.colour(-0.08, 0.08) + dice.between(-0.2, 0.05)) * shaky, dice.bumps(3));
        let scene = Plane::from_fn(extent.x as usize, extent.y as usize, |x, y| {
            let point = vec2(x as f32, y as f32);
            let colour = [vec2(0.25, 0.25), vec2(0.75, 0.75)].map(|within| {
                let seen = self.colour(to_board.map(point + within) * self.cells());
                seen.unwrap_or_else(|| behind.at(point / 2.0))
            });
            let away = point / extent - 0.5;
            let light = 1.0 + slope.dot(away) - dip * away.length_squared()
                + 0.06 * shaky * shade(away + 0.5);
            (colour[0] + colour[1]) / 2.0 * tint * light
        });
        let corners = corners.map(|corner| (corner / extent).to_array());
        let grid = Grid { corners, width: self.width, height: self.height };
        (if is_photo { spoiled(dice, scene) } else { through_jpeg(&scene, 90) }, grid)
    }
}

/// A plain table, planks or clutter, or a game's panels and lines of text.
fn backdrop(dice: &mut Dice, taken: Taken) -> Image {
    let (base, grain, way) =
        (dice.colour(0.1, 0.9), dice.bumps(90), Vec2::from_angle(dice.between(0.0, 3.1)));
    match (taken, dice.below(3)) {
        (_, 0) => art::cartoon(dice),
        (Taken::Photo, 1) => art::paint(|point| {
            let own = way.rotate(point - 0.5) * 0.7 + 0.5;
            base * if (own.y * 11.0).fract() < 0.07 {
                0.4
            } else {
                1.0 + 0.2 * grain(own * vec2(0.1, 1.0))
            }
        }),
        (Taken::Photo, _) => art::paint(|point| base * (1.0 + 0.06 * grain(point))),
        _ => art::paint(|point| {
            let is_text = (point.y * 16.0).fract() < 0.3 && grain(point) > 0.2;
            if is_text {
                1.0 - base
            } else {
                base * if point.min_element() < 0.12 { 0.6 } else { 1.0 }
            }
        }),
    }
}

fn spoiled(dice: &mut Dice, mut image: Image) -> Picture {
    for _ in 0..2 * (1 + dice.below(2)) {
        image = image.smoothed_across(1).transposed();
    }
    let noise = dice.between(0.005, 0.035);
    image.values.iter_mut().for_each(|colour| *colour += dice.colour(-noise, noise));
    through_jpeg(&image, 50 + dice.below(40) as u8)
}

fn through_jpeg(image: &Image, quality: u8) -> Picture {
    let (mut jpeg, bytes) = (Vec::new(), image.to_picture().values.concat());
    jpeg_encoder::Encoder::new(&mut jpeg, quality)
        .encode(&bytes, image.width as u16, image.height as u16, jpeg_encoder::ColorType::Rgba)
        .unwrap();
    decode(&jpeg)
}

pub fn decode(jpeg: &[u8]) -> Picture {
    let mut decoder = JpegDecoder::new(ZCursor::new(jpeg));
    let values = decoder.decode().unwrap().chunks(3).map(|it| [it[0], it[1], it[2], 255]).collect();
    let (width, height) = decoder.dimensions().unwrap();
    Plane { width, height, values }
}
