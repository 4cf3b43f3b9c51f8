package format

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	pngformat "image/png"
	"math"

	"camtui/world"
)

func readHeights(file File, o Options) (Geometry, error) {
	terrain, err := ReadHeights(file.Data, o.Cell, o.HeightScale)
	return Geometry{Terrain: terrain}, err
}

// ReadHeights reads a greyscale PNG of 8 or 16 bits, north row first, as smooth terrain. Each pixel
// is the height of a point, from 0 for black to height for white, and the points are cell apart.
func ReadHeights(png []byte, cell, height float64) (*world.Terrain, error) {
	if err := checkLength("cell", cell, world.MinCell); err != nil {
		return nil, err
	}
	if err := checkLength("height_scale", height, 0); err != nil {
		return nil, err
	}
	picture, err := decodeHeights(png)
	if err != nil {
		return nil, err
	}
	width, rows := picture.Bounds().Dx(), picture.Bounds().Dy()
	if err := checkExtent(cell, width-1, rows-1); err != nil {
		return nil, err
	}
	t := world.NewTerrainBuilder(cell, width-1, rows-1)
	south, north := make([]float32, width), make([]float32, width)
	for j := range rows {
		for i := range north {
			north[i] = float32(height * float64(greyOf(picture.At(i, rows-1-j))) / math.MaxUint16)
			if i > 0 && j > 0 {
				t.Ground(i-1, j-1, [4]float32{south[i-1], south[i], north[i-1], north[i]})
			}
		}
		south, north = north, south
	}
	return t.Finish(), nil
}

// greyOf ignores alpha, which the library's conversion would multiply in.
func greyOf(c color.Color) uint16 {
	switch pixel := c.(type) {
	case color.NRGBA:
		pixel.A = math.MaxUint8
		c = pixel
	case color.NRGBA64:
		pixel.A = math.MaxUint16
		c = pixel
	}
	return color.Gray16Model.Convert(c).(color.Gray16).Y
}

func decodeHeights(png []byte) (image.Image, error) {
	size, err := pngformat.DecodeConfig(bytes.NewReader(png))
	switch {
	case err != nil:
		return nil, fmt.Errorf("not a readable PNG image: %w", err)
	case size.Width < 2 || size.Height < 2:
		return nil, fmt.Errorf("the image is %d by %d pixels; terrain needs at least 2 by 2", size.Width, size.Height)
	case size.Width > MaxPixels/size.Height:
		return nil, fmt.Errorf("the image is %d by %d pixels, more than the limit of %d; scale it down", size.Width, size.Height, MaxPixels)
	}
	picture, err := pngformat.Decode(bytes.NewReader(png))
	if err != nil {
		return nil, fmt.Errorf("the PNG image is damaged: %w", err)
	}
	return picture, nil
}
