"""Networks, augmentation, the loop, devices and export: the only place with torch."""
