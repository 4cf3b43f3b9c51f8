package nav

// candidate is a spot to try, with the least that a way through it can cost.
type candidate struct {
	estimate float64
	spot     int32
}

// frontier is a binary heap of candidates. container/heap would allocate for each one.
type frontier []candidate

func (f *frontier) push(c candidate) {
	heap := append(*f, c)
	k := len(heap) - 1
	for ; k > 0 && heap[(k-1)/2].estimate > c.estimate; k = (k - 1) / 2 {
		heap[k] = heap[(k-1)/2]
	}
	heap[k] = c
	*f = heap
}

func (f *frontier) pop() int32 {
	heap, n := *f, len(*f)-1
	first, last := heap[0], heap[n]
	k := 0
	for child := 1; child < n; k, child = child, 2*child+1 {
		if heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[child].estimate >= last.estimate {
			break
		}
		heap[k] = heap[child]
	}
	heap[k] = last
	*f = heap[:n]
	return first.spot
}
