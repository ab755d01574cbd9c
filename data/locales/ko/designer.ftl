board = 보드
designer-enter-board = Enter를 누르면 보드로 들어가요
designer-on-board = Enter로 칠하고, Esc로 보드에서 나가요
brush-empty = 빈칸
clear = 비우기
mirror = 대칭
test = 테스트
layer = { $number }층
layer-up = 위층
layer-down = 아래층
zoom = 확대
more-brushes = 조각 더 보기
size = 크기
size-width = 가로
size-height = 세로
size-layers = 층수
size-chambers = 보드 수
size-hammers = 망치
size-descent = 빗나간 횟수
size-pearl = 진주당 낙하 수
size-tall = 높은 보드
arcade-numbers-help = 정한 횟수만큼 빗나갈 때마다 천장이 내려오고, 정한 개수만큼 떨어뜨릴 때마다 진주가 생겨요. 0이면 꺼져요.
tall-help = ‘높은 보드’를 끄면 위쪽 { $count }줄만 남아요.
variant-name =
    { $variant ->
        [arcade] 아케이드
       *[puzzle] 퍼즐
    }
variant-help =
    { $variant ->
        [arcade] 아케이드 레벨은 시간제한이 없고 탄 수가 정해져 있어요.
       *[puzzle] 퍼즐은 시간제한이 없고, 남김없이 없애야 해요.
    }
size-less = { $name }: 줄이기
size-more = { $name }: 늘리기

load = 불러오기
save = 저장
save-as = 새로저장
rename = 이름 바꾸기
level-name-help = ‘내 레벨’에 표시될 이름이에요.
level-needs-name = 레벨 이름을 입력해 주세요.
spare-level-name = 내 레벨 { $number }
saved = 저장 완료
saved-help = “{ $name }” 레벨을 ‘내 레벨’에 저장했어요.
keep-designing = 계속 만들기
not-saved = 저장 실패
level-not-saved = 레벨을 저장할 수 없어요. { $cause }.
delete = 삭제
delete-question = 삭제할까요?
delete-help = “{ $name }” 레벨이 ‘내 레벨’에서 사라져요. 목록의 ‘휴지통’에서 복원할 수 있어요.
delete-keeps-draft = 저장하지 않은 변경 사항은 여기에 초안으로 남아요.
keep-it = 그대로 두기
not-deleted = 삭제 실패
level-not-deleted = 레벨을 삭제할 수 없어요. { $cause }.
unsaved-draft = 저장 안 된 초안
unsaved-draft-help = 지난 초안에 저장하지 않은 변경 사항이 있어요.
discard-draft = 버리기

verdict-trying = 봇이 플레이하는 중…
verdict-wins = { $moves } 만에 깰 수 있어요. 보통 실력의 봇은 { $games }판 중 { $wins }판을 깼어요.
verdict-fewest = 최소 { $moves } 만에 깰 수 있어요.
verdict-scores = 봇의 기록: { $score }.
verdict-no-score = 점수를 낼 수 없는 레벨이에요.
verdict-impossible = 봇이 모든 방법을 써 봤지만 깰 수 없었어요.
verdict-unknown = 봇이 깨는 방법을 찾지 못했어요.

fault-unknown-piece = 표시된 칸에 이 게임에 없는 조각이 있어요. 덧칠해 주세요.
fault-nothing-to-clear =
    { $game ->
        [bubbles] 터뜨릴 버블을 그려 주세요. 쇠구슬은 세지 않아요.
        [ten] 숫자를 그려 주세요.
       *[blast] 상자처럼 없앨 것을 그리거나, ‘규칙’에서 목표를 정해 주세요.
    }
fault-no-move = 처음에 누를 곳이 없어요. 큐브 두 개를 나란히 놓거나 로켓을 넣어 주세요.
fault-mixed-deal = 숫자는 모두 무작위이거나 모두 고정이어야 해요. 표시된 칸을 덧칠해 주세요.
fault-floating = 표시된 버블이 공중에 떠 있어요. 천장에 잇거나 지워 주세요.
fault-not-one-rosie = 방에는 로지가 딱 한 명 있어야 해요.
fault-not-one-goal = 방에는 목표 지점이 딱 하나 있어야 해요.
fault-split-block = 표시된 블록이 끊어져 있어요. 이어 붙이거나 새로 그려 주세요.
fault-unsupported = 표시된 것이 아래로 떨어져요. 밑을 받쳐 주세요.
fault-would-join = 표시된 블록이 시작하자마자 합쳐져요. 서로 떼어 놓으세요.
fault-split-box = 성배 상자의 일부가 없어요. 표시된 칸을 덧칠해 주세요.
fault-not-in-ruleset = 클래식 규칙에는 TNT와 프리즘이 없어요. ‘규칙’에서 다른 규칙을 골라 주세요.
fault-not-in-tens = 퍼즐의 숫자를 모두 더하면 10, 20, 30처럼 10의 배수여야 해요.
fault-needs-adventure = 이걸 모두 쓰려면 대모험 규칙이어야 해요. ‘규칙’에서 골라 주세요.
fault-needs-arcade = 친구를 놓으려면 아케이드 규칙이어야 해요.
fault-no-key = 문이 있으면 같은 보드나 투입구에 열쇠가 있어야 해요.
fault-open-space = 빈칸 위에는 문처럼 고정된 조각이 있어야 해요.
fault-not-one-boss = 보드에는 온전한 보스 하나만 놓을 수 있어요. 표시된 칸을 덧칠해 주세요.
fault-misplaced-spout = 투입구 아래에 칸이 없어요. 개수를 0으로 바꿔 주세요.
fault-in-chamber = { $number }번 보드가 준비되지 않았어요. 그 보드에서 이유를 확인하세요.
fault-on-layer = { $fault } 위치는 { $number }층이에요.
fault-other = 아직 준비되지 않았어요: { $cause }.
