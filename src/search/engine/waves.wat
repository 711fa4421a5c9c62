;; The loop of breadth-first search, for straight moves in a grid without edges. waves.ts lays out its memory.
;; A cell's state is as in workspace.ts: bit 0 unseen, bit 1 on the rim, and from bit 2 the move that led there.
(module
  (import "grid" "memory" (memory 1))

  ;; Takes whole waves until the head has passed $sliceEnd, the queue is empty, or the byte at $endState is not unseen.
  ;; $head, $tail, $sliceEnd and $waves are addresses. Each new wave's end is written at $waves.
  (func (export "spread")
    (param $head i32) (param $tail i32) (param $sliceEnd i32) (param $endState i32) (param $waves i32)
    (param $states i32) (param $rows i32) (param $cols i32) (param $moveCount i32)
    (result i32 i32 i32)
    (local $waveEnd i32) (local $cell i32) (local $at i32) (local $fresh i32) (local $move i32) (local $entry i32)
    (local $row i32) (local $col i32) (local $next i32) (local $bits i32)

    (loop $eachWave
      (local.set $waveEnd (local.get $tail))
      (loop $eachCell
        (local.set $cell (i32.load (local.get $head)))
        (local.set $at (i32.add (local.get $states) (local.get $cell)))
        (local.set $move (i32.const 0))

        (if (i32.and (i32.load8_u (local.get $at)) (i32.const 2))
          (then
            ;; On the rim a move may wrap around, so its row and column are checked.
            (local.set $col (i32.rem_u (local.get $cell) (local.get $cols)))
            (local.set $row (i32.rem_u (i32.div_u (local.get $cell) (local.get $cols)) (local.get $rows)))
            (loop $eachMove
              (local.set $entry (i32.shl (local.get $move) (i32.const 2)))
              (if (i32.and
                    (i32.lt_u (i32.add (local.get $row) (i32.load offset=32 (local.get $entry))) (local.get $rows))
                    (i32.lt_u (i32.add (local.get $col) (i32.load offset=64 (local.get $entry))) (local.get $cols)))
                (then
                  (local.set $next (i32.add (local.get $at) (i32.load (local.get $entry))))
                  (local.set $bits (i32.load8_u (local.get $next)))
                  (if (i32.and (local.get $bits) (i32.const 1))
                    (then
                      (i32.store8 (local.get $next) (i32.add (local.get $bits) (i32.sub (local.get $entry) (i32.const 1))))
                      (i32.store (local.get $tail) (i32.sub (local.get $next) (local.get $states)))
                      (local.set $tail (i32.add (local.get $tail) (i32.const 4)))))))
              (br_if $eachMove
                (i32.lt_u (local.tee $move (i32.add (local.get $move) (i32.const 1))) (local.get $moveCount)))))
          (else
            ;; Each neighbour is written to the queue, which grows only if it is new. A branch on that would be
            ;; mispredicted half the time. The moves are written out, which is faster than a loop over them.
            (block $moves
              (local.set $next (i32.add (local.get $at) (i32.load (i32.const 0))))
              (local.set $fresh (i32.and (local.tee $bits (i32.load8_u (local.get $next))) (i32.const 1)))
              (i32.store8 (local.get $next) (i32.add (local.get $bits) (i32.mul (local.get $fresh) (i32.const -1))))
              (i32.store (local.get $tail) (i32.sub (local.get $next) (local.get $states)))
              (local.set $tail (i32.add (local.get $tail) (i32.shl (local.get $fresh) (i32.const 2))))

              (local.set $next (i32.add (local.get $at) (i32.load (i32.const 4))))
              (local.set $fresh (i32.and (local.tee $bits (i32.load8_u (local.get $next))) (i32.const 1)))
              (i32.store8 (local.get $next) (i32.add (local.get $bits) (i32.mul (local.get $fresh) (i32.const 3))))
              (i32.store (local.get $tail) (i32.sub (local.get $next) (local.get $states)))
              (local.set $tail (i32.add (local.get $tail) (i32.shl (local.get $fresh) (i32.const 2))))

              (local.set $next (i32.add (local.get $at) (i32.load (i32.const 8))))
              (local.set $fresh (i32.and (local.tee $bits (i32.load8_u (local.get $next))) (i32.const 1)))
              (i32.store8 (local.get $next) (i32.add (local.get $bits) (i32.mul (local.get $fresh) (i32.const 7))))
              (i32.store (local.get $tail) (i32.sub (local.get $next) (local.get $states)))
              (local.set $tail (i32.add (local.get $tail) (i32.shl (local.get $fresh) (i32.const 2))))

              (local.set $next (i32.add (local.get $at) (i32.load (i32.const 12))))
              (local.set $fresh (i32.and (local.tee $bits (i32.load8_u (local.get $next))) (i32.const 1)))
              (i32.store8 (local.get $next) (i32.add (local.get $bits) (i32.mul (local.get $fresh) (i32.const 11))))
              (i32.store (local.get $tail) (i32.sub (local.get $next) (local.get $states)))
              (local.set $tail (i32.add (local.get $tail) (i32.shl (local.get $fresh) (i32.const 2))))

              (br_if $moves (i32.eq (local.get $moveCount) (i32.const 4)))

              (local.set $next (i32.add (local.get $at) (i32.load (i32.const 16))))
              (local.set $fresh (i32.and (local.tee $bits (i32.load8_u (local.get $next))) (i32.const 1)))
              (i32.store8 (local.get $next) (i32.add (local.get $bits) (i32.mul (local.get $fresh) (i32.const 15))))
              (i32.store (local.get $tail) (i32.sub (local.get $next) (local.get $states)))
              (local.set $tail (i32.add (local.get $tail) (i32.shl (local.get $fresh) (i32.const 2))))

              (local.set $next (i32.add (local.get $at) (i32.load (i32.const 20))))
              (local.set $fresh (i32.and (local.tee $bits (i32.load8_u (local.get $next))) (i32.const 1)))
              (i32.store8 (local.get $next) (i32.add (local.get $bits) (i32.mul (local.get $fresh) (i32.const 19))))
              (i32.store (local.get $tail) (i32.sub (local.get $next) (local.get $states)))
              (local.set $tail (i32.add (local.get $tail) (i32.shl (local.get $fresh) (i32.const 2)))))))

        (br_if $eachCell (i32.lt_u (local.tee $head (i32.add (local.get $head) (i32.const 4))) (local.get $waveEnd))))

      (if (i32.lt_u (local.get $head) (local.get $tail))
        (then
          (i32.store (local.get $waves) (local.get $tail))
          (local.set $waves (i32.add (local.get $waves) (i32.const 4)))
          (br_if $eachWave
            (i32.and (i32.lt_u (local.get $head) (local.get $sliceEnd)) (i32.load8_u (local.get $endState)))))))

    (local.get $head) (local.get $tail) (local.get $waves)))
