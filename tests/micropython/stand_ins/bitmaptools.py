def readinto(bitmap, file, bits):
    size = (bitmap.width * bits + 7) // 8
    for _ in range(bitmap.height):
        assert len(file.read(size)) == size
