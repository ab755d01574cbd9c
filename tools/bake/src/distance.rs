//! The exact Euclidean distance transform of Felzenszwalb and Huttenlocher.

/// Stands in for infinity, which would turn the parabola intersections into NaN.
const FAR: f64 = 1e12;

/// For each cell of a grid, the distance from its centre to the edge of the shape: positive inside, in cells.
pub fn signed(inside: &[bool], width: usize) -> Vec<f64> {
    let to_inside = squared(inside, width, true);
    let to_outside = squared(inside, width, false);
    // The edge runs half a cell short of the centre of the nearest cell on its other side.
    let distance = |cell: usize| {
        if inside[cell] { to_outside[cell].sqrt() - 0.5 } else { 0.5 - to_inside[cell].sqrt() }
    };
    (0..inside.len()).map(distance).collect()
}

/// For each cell, the squared distance to the nearest cell that equals `target`.
fn squared(cells: &[bool], width: usize, target: bool) -> Vec<f64> {
    let mut grid: Vec<f64> = cells.iter().map(|&cell| if cell == target { 0.0 } else { FAR }).collect();
    for x in 0..width {
        let column: Vec<f64> = grid[x..].iter().step_by(width).copied().collect();
        for (y, value) in lower_envelope(&column).into_iter().enumerate() {
            grid[y * width + x] = value;
        }
    }
    grid.chunks(width).flat_map(lower_envelope).collect()
}

struct Parabola {
    vertex: f64,
    height: f64,
    /// Where it becomes the lowest of all.
    start: f64,
}

/// For each `x`, the least `(x - i)² + heights[i]` over all `i`.
fn lower_envelope(heights: &[f64]) -> Vec<f64> {
    let mut envelope: Vec<Parabola> = Vec::with_capacity(heights.len());
    for (index, &height) in heights.iter().enumerate() {
        let vertex = index as f64;
        let mut start = f64::NEG_INFINITY;
        while let Some(last) = envelope.last() {
            let rise = height + vertex * vertex - last.height - last.vertex * last.vertex;
            start = rise / (2.0 * (vertex - last.vertex));
            if start > last.start {
                break;
            }
            envelope.pop();
        }
        envelope.push(Parabola { vertex, height, start });
    }

    let mut lowest = 0;
    let value_at = |index: usize| {
        let x = index as f64;
        while envelope.get(lowest + 1).is_some_and(|next| next.start < x) {
            lowest += 1;
        }
        let offset = x - envelope[lowest].vertex;
        offset * offset + envelope[lowest].height
    };
    (0..heights.len()).map(value_at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_lies_on_the_edge() {
        assert_eq!(signed(&[false, false, true, true, true], 5), [-1.5, -0.5, 0.5, 1.5, 2.5]);
    }

    #[test]
    fn agrees_with_brute_force() {
        let width = 23;
        let cells: Vec<bool> = (0..width * 17).map(|cell: usize| (cell * cell + 3 * cell) % 61 == 4).collect();
        let between =
            |a: usize, b: usize| (a % width).abs_diff(b % width).pow(2) + (a / width).abs_diff(b / width).pow(2);
        for (cell, distance) in squared(&cells, width, true).into_iter().enumerate() {
            let nearest = (0..cells.len()).filter(|&other| cells[other]).map(|other| between(cell, other)).min();
            assert_eq!(Some(distance), nearest.map(|nearest| nearest as f64));
        }
    }
}
