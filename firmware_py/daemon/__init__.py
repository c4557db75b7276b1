"""The loop that joins the devices, the front ends and the table."""
