"""A model-written survey."""

CLOSED, GAINS, LOSSES = "Do you support a park on the car park?", "What would we gain?", "What would we lose?"
PARK = f"""Response ID,Email,Ward,{CLOSED},{GAINS},{LOSSES}
A1,a@example.org,North,Strongly support,Trees would give shade in summer.,The market would lose its pitch.
A2,b@example.org,North,Tend to oppose,,Shoppers would have nowhere to park.
A3,c@example.org,007,Don't know,Children would have a place to play.,
A4,d@example.org,007,Strongly oppose,,
A5,e@example.org,--,Support,The square would flood less often.,
A6,f@example.org,North,,,
"""
