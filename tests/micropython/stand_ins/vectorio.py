class Rectangle:
    hidden = False

    def __init__(self, pixel_shader, x, y, width, height):
        assert width > 0 and height > 0
        self.location, self.width, self.height = (x, y), width, height
