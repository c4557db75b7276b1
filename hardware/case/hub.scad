// The hub: a Raspberry Pi and the shared panel, for basic, wired-table and usb-table.
include <parts.scad>

part = "both";       // [both, tray, lid]
pi = "zero";         // [zero, full]
speed_dial = true;   // false for wired-table
seat_cables = 0;     // 4 for wired-table
cable = 6;           // CHECK: a seat cable's thickness

full = pi == "full";
board = full ? [85, 56] : [65, 30];
board_holes = full ? [58, 49] : [58, 23];
// CHECK: room for the plugs on the board's long edge, as [width, height].
plugs = full ? [58, 13] : [60, 12];
// CHECK: the USB and network sockets on a full-size Pi's short edge, as [width, height].
sockets = [55, 18];
// CHECK: jumper plugs on the header, and the tails of the buttons above them.
height = full ? 52 : 44;
lift = 4;

size = [max(board[0] + 2 * (wall + post), 4 * button_pitch + 16), 92];
// Seen from the players, the plugs face away, and a full-size Pi's sockets reach the left wall.
board_at = [full ? -size[0] / 2 + wall + 3 + board[0] / 2 : 0, size[1] / 2 - wall - 1 - board[1] / 2];
// The holes are 3.5 from the SD card's end.
holes_at = board_at + [board[0] / 2 - 3.5 - board_holes[0] / 2, 0];

module hub_tray() {
  tray(size, height, posts_from = full ? wall + lift + sockets[1] + 2 : 0) {
    far_wall_hole(size, holes_at[0], wall + lift - 2.5, plugs);
    if (full) translate([-size[0] / 2 - 1, board_at[1] - sockets[0] / 2, wall + lift + 0.5])
      cube([wall + 2, sockets[0], sockets[1]]);
    if (seat_cables > 0) for (n = [1 : seat_cables])
      far_wall_hole(size, (n - (seat_cables + 1) / 2) * 14, height - cable, [cable, cable + 1]);
  }
  translate(holes_at) at_corners(board_holes) standoff(wall + lift);
}

module hub_lid() {
  // The buzzer's grille.
  lid(size, speed_dial) translate([32, size[1] / 2 - 20]) at_corners([4, 4]) circle(d = 2);
}

if (part != "lid") hub_tray();
if (part != "tray") translate([part == "both" ? size[0] + 10 : 0, 0]) hub_lid();
