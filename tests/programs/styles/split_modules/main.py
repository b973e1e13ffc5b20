from game import play

if __name__ == "__main__":
    play()
