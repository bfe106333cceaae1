class Rectangle:
    hidden = False

    def __init__(self, pixel_shader, x, y, width, height):
        assert width > 0 and height > 0
        self.x, self.y, self.width, self.height = x, y, width, height
