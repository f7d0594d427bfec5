"""Reading Power World's playbook, Heroes and rolls. Its writes are in `moves.services.power_world`."""
