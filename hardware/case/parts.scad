// What the two cases share. Millimetres throughout.
// Measure your own parts for every line marked CHECK before you print: modules differ by maker.

wall = 2;
corner = 5;
fit = 0.3;                   // CHECK: the gap that your printer needs between mating parts

screen_window = [26, 15];    // CHECK: a 0.96" module; about [32, 18] for a 1.3" one
screen_window_shift = 1.5;   // CHECK: from the middle of the screw holes up to that of the picture
screen_holes = [23.5, 24];   // CHECK: between the module's screw holes
screen_glass = 2;            // CHECK: how far the glass stands above the module's board
button_hole = 12.2;          // CHECK: the thread of a panel-mount button
button_pitch = 20;           // CHECK: wide enough for their nuts
led_hole = 5.1;              // CHECK
screw_pilot = 2.1;           // for M2.5 self-tapping screws
screw_clear = 2.8;

post = 7;
$fn = 24;

module at_corners(size) {
  for (x = [-1, 1], y = [-1, 1]) translate([x * size[0] / 2, y * size[1] / 2]) children();
}

module outline(size) {
  hull() at_corners([size[0] - 2 * corner, size[1] - 2 * corner]) circle(corner);
}

function screws(size) = size - [1, 1] * (2 * wall + post - 1);

module at_screws(size) {
  at_corners(screws(size)) children();
}

module standoff(height, outside = 5, pilot = screw_pilot) {
  linear_extrude(height) difference() { circle(d = outside); circle(d = pilot); }
}

// A post that starts in the corner of the walls and widens, so that it prints without support.
module hanging_posts(size, from, height) {
  for (x = [-1, 1], y = [-1, 1]) scale([x, y, 1]) translate(screws(size) / 2) difference() {
    hull() {
      translate([post / 2 - 0.8, post / 2 - 0.8, from]) cylinder(d = 0.5, h = 1);
      translate([0, 0, from + post + 1]) cylinder(d = post, h = height - from - post - 1);
    }
    translate([0, 0, from + post + 1]) cylinder(d = screw_pilot, h = height);
  }
}

// An open box. Its children are cut out of it. Below posts_from, its corners are left free.
module tray(size, height, posts_from = 0) {
  difference() {
    linear_extrude(height) outline(size);
    translate([0, 0, wall]) linear_extrude(height) offset(-wall) outline(size);
    children();
  }
  if (posts_from > 0) hanging_posts(size, posts_from, height);
  else at_screws(size) standoff(height, post);
}

module button_row(count, y) {
  for (n = [0 : count - 1]) translate([(n - (count - 1) / 2) * button_pitch, y]) circle(d = button_hole);
}

// The top, face down as it prints: the screen, then the speed dial, then BACK, PREV, NEXT and OK.
// Its children are more holes.
module lid(size, speed_dial) {
  screen_y = size[1] / 2 - wall - screen_holes[1] / 2 - 5;
  keys_y = -size[1] / 2 + wall + post + button_pitch / 2;
  assert(keys_y + button_pitch * (speed_dial ? 1.5 : 0.5) < screen_y - screen_holes[1] / 2 - 2,
         "the buttons run into the screen: make the case deeper");
  linear_extrude(wall) difference() {
    outline(size);
    at_screws(size) circle(d = screw_clear);
    translate([0, screen_y + screen_window_shift]) square(screen_window, center = true);
    button_row(4, keys_y);
    if (speed_dial) button_row(3, keys_y + button_pitch);
    children();
  }
  translate([0, screen_y, wall / 2]) at_corners(screen_holes)
    standoff(wall / 2 + screen_glass, 3.8, 1.6);
}

// A hole through the far wall, of [width, height], with its bottom at z.
module far_wall_hole(size, x, z, hole) {
  translate([x - hole[0] / 2 - fit, size[1] / 2 - wall - 1, z - fit])
    cube([hole[0] + 2 * fit, wall + 2, hole[1] + 2 * fit]);
}
